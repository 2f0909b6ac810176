// What a player sees while a program is on its way: how far it has come, and something to do meanwhile.

import { linkTo } from "../lib/address.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const noticeableWait = 700;

export class Waiting {
  #bar = html("progress", { "aria-label": t("site.device.arrived") });
  #lesson = html("a", { class: "button", href: linkTo("/learn"), hidden: true }, t("site.device.learn"));
  #notice = html(
    "div",
    { id: "starting", class: "card column" },
    html("p", { role: "status" }, t("site.device.starting")),
    this.#bar,
    this.#lesson,
  );
  #waits = 0;
  #timer = 0;

  /** @param {number} fraction of the download */
  show(fraction) {
    this.#bar.value = fraction;
    this.#lesson.hidden = document.querySelector(".lesson") !== null;
  }

  /**
   * Shows the notice while something takes long.
   * @param {Promise<unknown>} work which never fails
   */
  async during(work) {
    if (++this.#waits === 1) this.#timer = setTimeout(() => find("main").append(this.#notice), noticeableWait);
    await work;
    if (--this.#waits > 0) return;
    clearTimeout(this.#timer);
    this.#notice.remove();
  }
}
