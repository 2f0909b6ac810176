// Typing in throws of real dice. Where they come in pairs, the second can be typed while the
// first is still on its way.

import { throwTile } from "../board/dice.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";

/** @import { Game } from "#api" */

/**
 * How many throws are typed one after another, and those of them that the game has.
 * @param {Game} game
 */
export function runOf(game) {
  const { opening, phase } = game;
  if (phase === "opening") return { length: 2, held: opening.length % 2 ? opening.slice(-1) : [] };
  const { throwsAtOnce, heldThrows } = kindOf(game);
  return { length: throwsAtOnce, held: heldThrows };
}

/** The first throw of a pair, until the page has shown it, and any second that was typed meanwhile. */
export class TypedPair {
  /** @type {number | undefined} */
  second;
  #version;
  #first;

  /**
   * @param {Game} game before the first throw
   * @param {number} first
   */
  constructor(game, first) {
    this.#version = game.version;
    this.#first = first;
  }

  /** What has been typed, while there is more to type. */
  get unfinished() {
    return this.second ? undefined : [this.#first];
  }

  /**
   * Returns the second throw if the game now waits for it. It must not stand in for a first that was lost.
   * @param {Game} game
   */
  dueIn(game) {
    return game.version === this.#version + 1 && runOf(game).held[0] === this.#first ? this.second : undefined;
  }
}

export class ValueButtons {
  element = find("#values");
  #slots = html("span", { class: "slots", "aria-hidden": "true" });
  #onValue;
  #awaitsSecond = false;

  /** @param {(value: number) => void} onValue */
  constructor(onValue) {
    this.#onValue = onValue;
  }

  /**
   * @param {Game} game
   * @param {number[] | undefined} entered so far in this run; with none, there are no buttons
   */
  show(game, entered) {
    this.element.hidden = !entered || !game.enter_throw;
    if (!entered || !game.enter_throw) return;
    this.#awaitsSecond = entered.length > 0;
    const { throwsAtOnce } = kindOf(game);
    const slot = (/** @type {number} */ i) => (entered[i] ? throwTile(entered[i]) : html("span", { class: "empty" }));
    this.#slots.hidden = throwsAtOnce === 1 || game.phase === "opening"; // whose panel shows them
    this.#slots.replaceChildren(...Array.from({ length: throwsAtOnce }, (_, i) => slot(i)));
    if (this.element.childElementCount > 0) return;
    const counting = html("small", {}, t(`play.counting.${game.dice_kind}`));
    this.element.append(this.#slots, ...game.enter_throw.map((value) => this.#button(value)), counting);
  }

  /** @param {number} value */
  #button(value) {
    const button = html("button", { class: "button primary", type: "button" }, String(value));
    button.addEventListener("click", ({ detail }) => {
      // A double tap is one press, but for the second of two throws, which is often the same.
      if (!this.element.hidden && (detail !== 2 || this.#awaitsSecond)) this.#onValue(value);
    });
    return button;
  }
}
