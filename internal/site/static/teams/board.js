// The road as a game's page uses it, with the buttons that choose among the ways to play a turn.

import { button, find, html } from "../lib/dom.js";
import { RoadSurface } from "../road/surface.js";

/** @import { BoardView, Game, Move, Side } from "#api" */

export class TeamBoard extends RoadSurface {
  #choices = find("#choices");
  #onMove;

  /**
   * @param {Game} game
   * @param {(move: Move) => void} onMove
   */
  constructor(game, onMove) {
    super(find("#board"), game);
    this.#onMove = onMove;
  }

  /**
   * Lights the marker of the player whose turn it is.
   * @param {Game} game
   * @param {Side | null} turn
   */
  light({ team, phase }, turn) {
    this.team = team;
    const { road } = this.board;
    if (road && turn && phase !== "opening") this.road.show(road, this.#runnerOf(road));
  }

  /**
   * In Boolik a player with no bead has no marker to light.
   * @param {NonNullable<BoardView["road"]>} road
   */
  #runnerOf({ mover, hands, runners }) {
    const running = runners.some(({ side, player }) => side === mover.side && player === mover.player);
    return running || hands[mover.side][mover.player - 1] > 0 ? mover : null;
  }

  /** @param {Move[]} turns to choose among */
  offer(turns) {
    const routes = turns.map((turn, i) => ({
      moves: turn.steps ?? [],
      label: String.fromCharCode("A".charCodeAt(0) + i),
      labelled: tellingStep(turn, turns),
      choose: () => this.#onMove(turn),
    }));
    if (turns.length > 0 || !this.#choices.hidden) this.road.mark(routes);
    this.#choices.hidden = turns.length === 0;
    find("#tray").classList.toggle("choosing", turns.length > 0);
    this.#choices.replaceChildren(
      ...routes.map(({ moves, label, choose }, i) => {
        const choice = button("", choose, "primary choice");
        choice.append(html("b", {}, label), html("span", {}, turns[i].text));
        choice.dataset.move = turns[i].move;
        for (const type of ["pointerenter", "focus"]) choice.addEventListener(type, () => this.road.trace(moves));
        return choice;
      }),
    );
  }

  /** Puts the keyboard on the first choice, or on the next one if it is on one. */
  focus() {
    const next = document.activeElement?.closest(".choice")?.nextElementSibling ?? this.#choices.firstElementChild;
    if (next instanceof HTMLElement) next.focus();
  }
}

/**
 * Returns which step of a turn lands where no other choice does, so that its letter stands alone: a capture, or else the last.
 * @param {Move} turn
 * @param {Move[]} turns
 */
function tellingStep({ steps = [] }, turns) {
  const elsewhere = turns.flatMap((other) => (other.steps === steps ? [] : (other.steps ?? []).map(({ to }) => to)));
  const eventful = steps.findIndex(({ captured }) => captured);
  const own = steps.map(({ to, path }) => !!path && !elsewhere.includes(to)).lastIndexOf(true);
  return Math.max(0, eventful >= 0 && !elsewhere.includes(steps[eventful].to) ? eventful : own);
}
