// The moves so far, and looking back through them.

import { throwTile } from "../board/dice.js";
import { beadIcon, find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { CreatedEvent, GameEvent, MoveEvent } from "#api" */
/** @typedef {CreatedEvent | MoveEvent} Stage what led to a position */

export class MoveList {
  #list = find("#moves");
  #box = find("#moves-box");
  #stepButtons = document.querySelectorAll("[data-step]");
  /** @type {Stage[]} the game's creation, then each move and pass that stands */
  #steps = [];
  /** @type {number[]} */
  #opening = [];
  #viewing = 0;
  #onView;

  /** @param {(step: Stage | null, latest: boolean) => void} onView hears of the step to look at, or null to play on */
  constructor(onView) {
    this.#onView = onView;
    for (const button of this.#stepButtons) {
      // The tray's buttons stay at the last move, or the next tap would land on the dice that replace them.
      const stay = find("#tray").contains(button);
      button.addEventListener("click", () => this.#view(this.#viewing + stride(button), stay));
    }
    this.#list.addEventListener("click", ({ target }) => {
      const entry = target instanceof Element && target.closest("li");
      if (entry) this.#view([...this.#list.children].indexOf(entry) + 1);
    });
    new ResizeObserver(() => this.#mark(this.#viewing)).observe(this.#box);
  }

  /** @param {GameEvent} event */
  add(event) {
    if (event.type === "created") this.#steps = [event];
    if (event.type === "opening" || event.type === "correct") {
      this.#opening.splice(event.index, Infinity, ...(event.type === "opening" ? [event.throw] : []));
      const pairs = this.#opening.map((value, i) => (i % 2 ? `–${value}` : ` ${value}`)).join("");
      find("#opening").textContent = pairs && t("play.opening.list", { Throws: pairs.trim() });
    }
    if (event.type === "move" || event.type === "pass") {
      this.#steps.push(event);
      this.#list.append(entry(event));
    }
    while (this.#steps.length > event.plies + 1) {
      this.#steps.pop();
      this.#list.lastChild?.remove();
    }
  }

  /** How many moves and passes have been played on the board on show. */
  get viewing() {
    return this.#viewing;
  }

  /** The last move or pass that stands, or else the game's creation. */
  get last() {
    return this.#steps[this.#steps.length - 1];
  }

  /**
   * Who made the last moves and passes, each with the board that it was played on.
   * @param {number} count
   */
  latest(count) {
    const steps = this.#steps.slice(-count - 1);
    return steps.flatMap((step, i) =>
      i > 0 && "side" in step ? [{ side: step.side, before: steps[i - 1].board }] : [],
    );
  }

  /** Marks the last move, and scrolls to it. */
  toPresent() {
    this.#mark(this.#steps.length - 1);
  }

  /**
   * @param {number} index
   * @param {boolean} stay whether to go on looking back, even at the last move
   */
  #view(index, stay = false) {
    if (!this.#steps[index]) return;
    const latest = index === this.#steps.length - 1;
    const covering = this.#list.closest("dialog[open]");
    if (covering instanceof HTMLDialogElement) covering.close();
    this.#mark(index);
    this.#onView(latest && !stay ? null : this.#steps[index], latest);
    if (covering) find("#tray [data-step]").focus();
  }

  /** @param {number} index */
  #mark(index) {
    this.#viewing = index;
    this.#list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const current = this.#list.children[index - 1];
    current?.setAttribute("aria-current", "step");
    if (current instanceof HTMLElement) this.#box.scrollTop = current.offsetTop - this.#box.clientHeight / 2;
    for (const button of this.#stepButtons) {
      button.setAttribute("aria-disabled", String(!this.#steps[index + stride(button)]));
    }
  }
}

/** @param {Element} button */
const stride = (button) => Number(button.getAttribute("data-step"));

/** @param {MoveEvent} event */
function entry({ type, side, move, text }) {
  const steps = move.steps ?? [{ throw: move.throw, move: type === "pass" ? t("play.pass") : move.move }];
  return html(
    "li",
    { class: `${side} ${type}`, title: text },
    html(
      "span",
      { "aria-hidden": "true" },
      beadIcon(side),
      ...steps.flatMap((step) => [throwTile(step.throw), step.move]),
      move.claimed ? html("em", {}, `+${move.claimed}`) : null,
    ),
    html("span", { class: "unseen" }, text),
  );
}
