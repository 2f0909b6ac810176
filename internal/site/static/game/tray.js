// What the player is asked to do, and the buttons and keys that do it.

import { button, find, html, onPress } from "../lib/dom.js";
import { t, you } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";

/** @import { Game } from "#api" */

/**
 * @typedef {object} Handlers
 * @property {(value?: number) => void} throw
 * @property {() => void} undo
 * @property {() => void} hint
 * @property {() => void} back to the game, or to its result
 * @property {() => void} toBoard
 */

export class Tray {
  #throw = find("#throw");
  #values = find("#values");
  #back = find("#return");
  #undo = find("#undo");
  #hint = find("#hint");
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
    onPress(this.#throw, () => handlers.throw());
    onPress(this.#undo, handlers.undo);
    onPress(this.#hint, handlers.hint);
    onPress(this.#back, handlers.back);
    addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * @param {Game} game
   * @param {boolean} ready whether the view has caught up with the game and awaits the player
   * @param {"undo" | "correct"} takeBack the action of the button for going back
   * @param {string} [back] the label of a button to show in place of the dice
   */
  show(game, ready, takeBack, back) {
    const can = (/** @type {Game["can"][number]} */ action) => ready && game.can.includes(action);
    const values = (can("throw") && game.enter_throw) || [];
    const playing = game.you.length > 0 && game.status === "playing";
    enable(this.#throw, can("throw"));
    enable(this.#undo, can(takeBack));
    if (ready) find("span", HTMLElement, this.#undo).textContent = t(`play.${takeBack}`);
    enable(this.#hint, can("move"));
    this.#throw.classList.toggle("primary", can("throw"));
    this.#throw.hidden = values.length > 0 || !!back || game.status === "waiting";
    find("#watching").hidden = game.you.length > 0 || game.status !== "playing";
    this.#undo.hidden = !playing;
    this.#hint.hidden = !playing || game.by_link || !kindOf(game).coached;
    Object.assign(this.#back, { hidden: !back, textContent: back ?? "" });
    this.#values.hidden = values.length === 0;
    find("#tray").classList.toggle("entering", values.length > 0);
    if (values.length === 0 || this.#values.childElementCount > 0) return;
    this.#values.append(
      ...values.map((value) => button(String(value), () => this.#handlers.throw(value), "primary")),
      html("small", {}, t(`play.counting.${game.dice_kind}`)),
    );
  }

  focus() {
    (this.#values.hidden ? this.#throw : find("button", HTMLElement, this.#values)).focus();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
    if (target.closest("dialog, #panel, #coach, input")) return;
    const presses = key === " " || key === "Enter";
    // A held key would play turn after turn.
    if (event.repeat) return presses && event.preventDefault();
    if (key.startsWith("Arrow") && !target.closest("#sidebar")) return this.#handlers.toBoard();
    if (presses && target === document.body) {
      event.preventDefault();
      this.#handlers.toBoard();
      return this.#throw.click();
    }
    const shortcut = { t: this.#throw, u: this.#undo, h: this.#hint }[key.toLowerCase()];
    (shortcut ?? [...this.#values.querySelectorAll("button")].find((value) => value.textContent === key))?.click();
  }
}

/**
 * A button that is disabled outright would lose the keyboard's place.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
function enable(element, enabled) {
  element.setAttribute("aria-disabled", String(!enabled));
}

/**
 * What the game is waiting for, in a few words.
 * @param {Game} game
 */
export function promptOf(game) {
  const kind = kindOf(game);
  const player = kind.playerToAct(game.board, game.turn);
  const args = { Name: player.label, Throw: game.throw ?? 0 };
  const whose = player.alone || player.label === you ? "your" : "named";
  if (game.status !== "playing") return t(`play.prompt.${game.status}`);
  const [First, Second] = kind.heldThrows;
  if (game.can.includes("move") && Second) return t("play.throws", { ...args, First, Second });
  if (game.can.includes("move")) return t(`play.prompt.${whose}_move`, args);
  if (game.can.includes("throw")) return t(`play.prompt.${whose}_${game.enter_throw ? "value" : "throw"}`, args);
  return t("play.prompt.their_turn", args);
}

/**
 * What helps in choosing a move: why a bead cannot, a stack first. The others say why when tapped.
 * @param {Game} game
 */
export function adviceOf(game) {
  if (!kindOf(game).coached) return "";
  const reasons = [...game.obstacles].sort(
    (a, b) => Number(b.reason === "overshoot") - Number(a.reason === "overshoot"),
  );
  return reasons[0]?.text ?? t("play.advice", { Count: game.moves.length });
}
