// One game on the teacher's page.

import { Board } from "../board/board.js";
import { sides } from "../board/piles.js";
import { linkTo } from "../lib/address.js";
import { beadIcon, html, paint } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Game, Side } from "../lib/types.js" */

/**
 * Reports whether a game has a seat that nobody has taken.
 * @param {Game} game
 */
export function isOpen({ seats }) {
  return sides.some((side) => seats[side].kind === "open");
}

export class GameCard {
  #players = html("div", { class: "players" });
  #status = html("span");
  #link;
  #board;
  #shown = "";

  /** @param {Game} game */
  constructor({ id }) {
    const host = html("div");
    this.#link = html("a", { href: linkTo(`/g/${id}`), target: "_blank" });
    this.#board = new Board(host, { orientation: "sideways", fold: false });
    const footer = html("p", { class: "row soft small" }, this.#status, " ", this.#link);
    this.element = html("li", { class: "card game-card" }, this.#players, host, footer);
  }

  /** @param {Game} game */
  update(game) {
    const { revision, seats, board, last_move } = game;
    const state = [revision, seats.south.present, seats.north.present].join();
    if (state === this.#shown) return;
    this.#shown = state;
    const [open, names] = [isOpen(game), { south: seats.south.label, north: seats.north.label }];
    paint(this.element, { south: seats.south.colour, north: seats.north.colour });
    this.element.classList.toggle("unpaired", open);
    this.#status.classList.toggle("wraps", game.status !== "over");
    this.#players.replaceChildren(...sides.map((side) => player(game, side)));
    this.#board.configure({ names });
    this.#board.show(board, last_move);
    this.#status.textContent = status(game);
    const players = open ? names.south : t("site.players", { South: names.south, North: names.north });
    this.#link.replaceChildren(
      t(open ? "class.partner" : "class.watch"),
      html("span", { class: "unseen" }, ` (${players})`),
    );
  }
}

/**
 * @param {Game} game
 * @param {Side} side
 */
function player({ seats, score, status, result }, side) {
  const { kind, label, present } = seats[side];
  if (kind === "open") return html("p", { class: "row soft" }, t("class.waiting"));
  return html(
    "p",
    { class: result === side ? "row winner" : "row" },
    beadIcon(side),
    html("bdi", { class: "name", title: label }, label),
    status !== "over" && !present && html("span", { class: "away" }, t("class.away")),
    html("b", {}, html("span", { class: "unseen" }, `${t("class.score")} `), String(score[side])),
  );
}

/** @param {Game} game */
function status(game) {
  if (game.status === "over") return game.ending_text ?? "";
  if (game.status === "playing") return t("class.turn", { Name: game.seats[game.turn].label });
  return isOpen(game) ? "" : t("class.starting");
}
