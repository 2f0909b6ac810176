// Brings in the coach's hints, tutor and chance bar, only once one of them is wanted.

import { toast } from "../lib/announce.js";
import { find } from "../lib/dom.js";
import { lazy } from "../lib/lazy.js";
import { settings } from "../lib/settings.js";

/** @import { Board } from "../board/board.js" */
/** @import { Action, Game, Move } from "#api" */

/** @typedef {ReturnType<typeof import("../coach/assist.js").attach>} Coach */

const loadAssist = lazy(() => import("../coach/assist.js"));

export class Coaching {
  /** @type {Promise<Coach | undefined> | undefined} */
  #coach;
  /** @type {Game | undefined} */
  #game;
  #board;
  #send;

  /**
   * @param {Board} board
   * @param {(action: Action) => Promise<void>} send
   */
  constructor(board, send) {
    this.#board = board;
    this.#send = send;
  }

  /** @param {Game} game as the view now shows it */
  async update(game) {
    this.#game = game;
    const allowed = game.can.includes("assist");
    const aids = { tutor: allowed && settings.tutor, bar: allowed && settings.bar };
    const coach = await (aids.tutor || aids.bar ? this.#load() : this.#coach);
    coach?.set(aids);
    coach?.update(this.#game);
  }

  async hint() {
    (await this.#load())?.hint();
  }

  /**
   * Reports whether the player still wants a move once the tutor has had its say.
   * @param {Move} move
   */
  async allow(move) {
    return (await this.#coach)?.allow(move) ?? true;
  }

  #load() {
    this.#coach ??= this.#attach().catch((error) => {
      this.#coach = undefined;
      toast(error);
      return undefined;
    });
    return this.#coach;
  }

  /** @returns {Promise<Coach>} */
  async #attach() {
    const { attach } = await loadAssist();
    const coach = attach({
      panel: find("#coach"),
      bar: find("#chance-bar"),
      board: this.#board,
      used: async (aid) => {
        if (!this.#game?.assisted.includes(aid)) await this.#send({ action: "assist", aid });
      },
    });
    if (this.#game) coach.update(this.#game);
    return coach;
  }
}
