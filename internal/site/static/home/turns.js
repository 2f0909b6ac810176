// The games in which a friend is waiting for this player.

import { other } from "../board/piles.js";
import { gamePath, linkTo } from "../lib/address.js";
import { find, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { isApart } from "../lib/match.js";
import { timeLeft } from "../lib/time-left.js";

/** @import { Game } from "#api" */

/**
 * Lists the games below the first screen, unless one button can say it all, and returns what that button is to be.
 * @param {Game[]} games
 * @param {Game} last that was played, which the button would otherwise lead to
 */
export function showTurns(games, last) {
  const rows = games.map((game) => row(game, against(game), awaited(game)));
  if (!isApart(last) && !games.some(({ id }) => id === last.id)) {
    const players = t("site.players", { South: last.seats.south.label, North: last.seats.north.label });
    rows.push(row(last, t("home.resume"), kindOf(last).label ?? players));
  }
  find("#turns ul").replaceChildren(...rows);
  find("#turns").hidden = rows.length === 1;
  const title = t("home.turn");
  if (games.length === 1) return { title, text: against(games[0]), href: linkTo(gamePath(games[0])) };
  return { title, text: t("home.turn.games", { Count: games.length }), href: "#turns" };
}

/** @param {Game} game */
const against = ({ seats, you }) => t("home.turn.against", { Name: seats[other(you[0])].label });

/** @param {Game} game */
function awaited(game) {
  if (game.by_message) return t(game.can.includes("sent") ? "home.turn.unsent" : "home.message");
  if (game.status !== "playing") return t("home.turn.begin");
  if (game.can.includes("accept")) return t("home.turn.offer");
  if (game.pace === "slow") return timeLeft(game.forfeit_in ?? 0);
  return game.by_link ? t("site.pace.live") : "";
}

/**
 * @param {Game} game
 * @param {string} title
 * @param {string} text
 */
function row(game, title, text) {
  const words = html("span", {}, html("b", {}, title), " ", html("small", {}, text));
  return html("li", {}, html("a", { href: linkTo(gamePath(game)) }, words, icon("next")));
}
