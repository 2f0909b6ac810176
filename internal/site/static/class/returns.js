// The devices that ask to be a pupil who is away. Each waits for one tap from the teacher.

import { button, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hideNames, nameOf } from "./names.js";

/** @import { Meeting, Order, Return } from "#api" */

export class Returns {
  #direct;
  #shown = "";

  /** @param {(order: Order) => Promise<unknown>} direct */
  constructor(direct) {
    this.#direct = direct;
  }

  /** @param {Meeting} meeting */
  show(meeting) {
    // A button that was replaced under a finger would lose the tap.
    const state = JSON.stringify([meeting.returns, hideNames.checked]);
    if (state === this.#shown) return;
    this.#shown = state;
    for (const list of document.querySelectorAll(".returns")) {
      list.replaceChildren(...meeting.returns.map((asking) => this.#question(meeting, asking)));
    }
  }

  /**
   * @param {Meeting} meeting
   * @param {Return} asking
   */
  #question(meeting, { number, names, pupils }) {
    const Names = pupils.map((pupil) => nameOf(meeting, pupil)).join(", ");
    const text = t(names.length > 1 ? "class.return.shared" : "class.return", { Names, Number: number });
    return html(
      "li",
      { class: "notice class-alert" },
      html("p", { class: "wraps" }, text),
      button(t("class.return.admit"), () => this.#direct({ action: "admit", return: number }), "primary"),
      button(t("class.return.refuse"), () => this.#direct({ action: "refuse", return: number })),
    );
  }
}
