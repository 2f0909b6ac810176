// The games in play on the teacher's page, and the one that is being watched.

import { ask } from "../lib/dialog.js";
import { find, onPress } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { GameCard } from "./card.js";
import { namesIn } from "./names.js";

/** @import { MeetingNews, Order } from "#api" */

export class LiveGames {
  /** @type {Map<string, GameCard>} */
  #cards = new Map();
  #large = new GameCard();
  #dialog = find("#watched", HTMLDialogElement);
  #watched = "";
  /** @type {MeetingNews | undefined} */
  #news;

  /** @param {(order: Order) => Promise<unknown>} direct */
  constructor(direct) {
    find("#watched ul").append(this.#large.element);
    onPress(find("#end-game"), async () => {
      const game = this.#watched;
      const question = { title: t("class.end_game.title"), text: t("class.counting"), confirm: t("class.end_game") };
      if (await ask(question)) direct({ action: "end_game", game });
    });
  }

  /**
   * Shows the games, and returns how many there are.
   * @param {MeetingNews} news
   */
  show(news) {
    this.#news = news;
    const { games } = news;
    for (const [id, card] of this.#cards) {
      if (games.some((game) => game.id === id)) continue;
      card.element.remove();
      this.#cards.delete(id);
      if (id === this.#watched) this.#dialog.close();
    }
    for (const game of games) {
      const card = this.#cards.get(game.id) ?? this.#add(game.id);
      const pairing = news.meeting.pairings.find((pairing) => pairing.game === game.id);
      const names = namesIn(news.meeting, pairing, game);
      card.update(game, names);
      if (game.id === this.#watched) this.#large.update(game, names);
    }
    return games.length;
  }

  /** @param {string} id */
  #add(id) {
    const card = new GameCard(() => {
      this.#watched = id;
      this.#dialog.showModal();
      if (this.#news) this.show(this.#news);
    });
    this.#cards.set(id, card);
    find("#games ul").append(card.element);
    return card;
  }
}
