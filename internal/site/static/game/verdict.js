// The part of the result that the coach gives: luck and play, and the one moment to look at.

import { accountPicture } from "../coach/account.js";
import { Consultant } from "../coach/consult.js";
import { linkTo } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { fetchRecords } from "../lib/api.js";
import { html } from "../lib/dom.js";

/** @import { Game } from "#api" */

/** @type {{version: number, element: HTMLElement} | undefined} */
let shown;

/**
 * Returns an element that fills itself in. It keeps its room, so that no button moves under a finger.
 * @param {Game} game
 */
export function verdictOf(game) {
  if (shown?.version === game.version) return shown.element;
  const element = html("div", { id: "verdict" });
  shown = { version: game.version, element };
  // The card is whole without it, and Review says what went wrong.
  fill(element, game).catch(() => {
    shown = undefined;
  });
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Game} game
 */
async function fill(element, { id, you }) {
  const coach = new Consultant((note) => element.replaceChildren(html("p", { class: "soft" }, note)));
  const record = await fetchRecords(`/api/games/${id}/record`);
  const verdict = await coach.ask("POST /api/coach/verdict", { you: you.length === 1 ? you[0] : null, body: record });
  const { sentence, play, moment } = verdict;
  element.replaceChildren(accountPicture(verdict), html("p", {}, `${sentence} `, html("b", {}, play)));
  if (moment) element.append(html("a", { href: linkTo(`/review?game=${id}&moment=${moment.ply}`) }, moment.text));
  announce(`${sentence} ${play}`);
}
