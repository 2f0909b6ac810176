// How the teacher's page lets pupils in: the link, the code, and both of them on the projector.

import { find, html } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { shareBox } from "../lib/share.js";
import { persist } from "./classes.js";
import { nameOf } from "./names.js";

/** @import { Class, Meeting } from "#api" */

/** @param {Class} room */
export async function prepareInvitation({ id, code, language }) {
  const spaced = code.toUpperCase().replace(/^.../, "$& ");
  find("#show-code").replaceChildren(html("span", { class: "unseen" }, `${t("class.project")}: `), spaced);
  find("#typed-code").textContent = spaced;
  Object.assign(find("#invitation"), { textContent: pageData.invitations[language], lang: language });
  find("#share").append(await persist(() => shareBox(`/c/${id}`, project)));
}

/**
 * Gives the projector the link that a box holds, if it holds one.
 * @param {HTMLElement} box
 */
function project(box) {
  const squares = box.querySelector(".qr");
  find("#project").hidden = find("#show-code").hidden = !squares;
  if (!squares) return find("#projector", HTMLDialogElement).close();
  const { protocol, host, pathname } = new URL(find("input", HTMLInputElement, box).value);
  find("#projected-code").replaceChildren(squares.cloneNode(true));
  // A browser takes an address without a scheme to be secure, and may not try the other.
  find("#address").textContent = `${protocol === "http:" ? "http://" : ""}${host}${pathname.replace(/\/\w+$/, "")}`;
}

/** @param {Meeting} meeting */
export function showArrivals(meeting) {
  const numbers = meeting.pupils.map(({ number }) => number).sort((a, b) => a - b);
  find("#arrivals").replaceChildren(
    ...numbers.map((number) => html("li", { class: "wraps", dir: "auto" }, nameOf(meeting, number))),
  );
}
