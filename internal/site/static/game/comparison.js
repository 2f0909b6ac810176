// The end of a challenge: the game that it came from, beside the one that took it up.

import { linkTo } from "../lib/address.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Game } from "#api" */

/**
 * Returns nothing for any other game.
 * @param {Game} game
 */
export function comparisonOf({ id, seats, challenge }) {
  if (!challenge?.ended) return undefined;
  const { outcome, better, text } = challenge.ended;
  /** @type {(name: string, outcome: string, best: boolean) => HTMLElement} */
  const column = (name, outcome, best) =>
    html("div", { class: best && "best" }, html("bdi", {}, name), html("strong", {}, outcome));
  return html(
    "div",
    { id: "verdict", class: "comparison" },
    html("h3", {}, text),
    html(
      "div",
      { class: "both-players" },
      column(challenge.label, challenge.outcome, better < 0),
      column(seats[challenge.side].label, outcome, better > 0),
    ),
    html("a", { href: linkTo(`/watch?game=${id}`) }, t("play.challenge.both")),
  );
}
