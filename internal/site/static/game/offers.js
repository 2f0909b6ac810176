// Offers between players who are apart, and ending a game that one has left.

import { other } from "../board/piles.js";
import { announce, toast } from "../lib/announce.js";
import { button, find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { sound } from "../lib/sound.js";

/** @import { Game } from "../lib/types.js" */

export class Offers {
  #banner = find("#offer");
  #send;
  #refresh;
  #timer = 0;
  #text = "";
  /** @type {Game | undefined} */
  #before;

  /**
   * @param {(action: object) => void} send
   * @param {() => void} refresh asks the server for the game again
   */
  constructor(send, refresh) {
    this.#send = send;
    this.#refresh = refresh;
  }

  /** @param {Game} game */
  show(game) {
    const opponent = game.seats[other(game.you[0] ?? "south")];
    const args = { Name: opponent.label };
    if (this.#before?.offer && !game.offer && game.declined && game.you.includes(game.declined.by)) {
      toast(t("play.offer.declined", args));
    }
    this.#before = game;

    clearTimeout(this.#timer);
    if (game.abandon_in) this.#timer = setTimeout(this.#refresh, (game.abandon_in + 1) * 1000);

    const { offer } = game;
    if (offer && game.can.includes("accept")) {
      this.#say(t(`play.offer.${offer.action}`, args), true, [
        button(t("play.offer.accept"), () => this.#send({ action: "accept", offer: offer.action }), "primary"),
        button(t("play.offer.decline"), () => this.#send({ action: "decline" })),
      ]);
    } else if (offer && game.you.includes(offer.by)) {
      this.#say(t(`play.offer.${offer.action}.made`), false, [
        button(t("play.offer.withdraw"), () => this.#send({ action: "decline" })),
      ]);
    } else if (game.can.includes("abandon")) {
      this.#say(t("play.abandon.text", args), true, [
        button(t("play.abandon"), () => this.#send({ action: "abandon" })),
      ]);
    } else {
      this.#say("", false, []);
    }
  }

  /**
   * @param {string} text
   * @param {boolean} news whether it comes from the other side
   * @param {HTMLElement[]} buttons
   */
  #say(text, news, buttons) {
    if (text === this.#text) return;
    this.#text = text;
    this.#banner.hidden = !text;
    this.#banner.replaceChildren(html("p", {}, text), html("div", { class: "buttons" }, ...buttons));
    if (text) announce(text);
    if (news) sound("notice");
  }
}
