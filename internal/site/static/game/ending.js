// The result, the score, and the browser's own word on the dice.

import { gamePath, linkTo } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { inform } from "../lib/dialog.js";
import { beadIcon, button, find, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { matchGoesOn } from "../lib/match.js";
import { classButton } from "./class.js";
import { checkDice } from "./dice-check.js";
import { offerNextLevel } from "./ladder.js";
import { hidePanel, showPanel } from "./panel.js";
import { seenDice } from "./seen-dice.js";

/** @import { Game, GameEvent, Side } from "#api" */

/**
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {{rematch: () => void, correct: () => void, accountOf: (game: Game) => HTMLElement}} handlers
 */
export function showEnding(game, events, handlers) {
  if (game.damaged) return showDamaged(game);
  const close = button("", hidePanel, "quiet round close");
  close.append(icon("close"));
  close.setAttribute("aria-label", t("play.ending.see_board"));
  const played = events.some(({ type }) => type === "start");
  const moved = events.some(({ type }) => type === "move");
  const buttons = waysOn(game, played, handlers);
  showPanel(
    "ending",
    headline(game),
    played && html("div", { class: "both-players score" }, score(game, "south"), score(game, "north")),
    html("p", { id: "why" }, game.ending_text),
    !!game.match.text && html("p", { id: "standing" }, game.match.text),
    moved && handlers.accountOf(game),
    buttons,
    diceCheck(game, events, played),
    close,
  );
  find("#panel").classList.toggle("judged", moved);
  // The home page offers the level too, once the server answers.
  if (!game.class) offerNextLevel(game, buttons).catch(() => {});
}

/**
 * @param {Game} game
 * @param {boolean} played
 * @param {{rematch: () => void, correct: () => void}} handlers
 */
function waysOn(game, played, handlers) {
  const offered = game.can.includes("rematch");
  const again = t(matchGoesOn(game) ? "play.next_game" : "play.rematch");
  const kind = kindOf(game);
  const label = kind.next ? t("play.next_of_session", { Game: kind.next }) : again;
  const setUp = link(kind.setUpPage, t("play.new_game"));
  const another = game.class ? classButton(game, game.class) : setUp;
  // In a class, moving on is what gives a waiting pupil a partner.
  const movesOn = !!game.declined || (!!game.class && game.by_link);
  another.classList.toggle("primary", !game.offer && (!offered || movesOn));
  if (game.rematch && !offered) linkRematch(game, game.rematch, another);
  return html(
    "div",
    { class: "buttons" },
    offered && button(label, handlers.rematch, movesOn ? "" : "primary"),
    played && kind.coached && link(`/review?game=${game.id}`, icon("chart"), t("play.review")),
    another,
    game.can.includes("correct") && button(t("play.correct"), handlers.correct, "quiet"),
  );
}

/**
 * Dice that pass are a tick, which opens the details. Dice that fail are told in full.
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {boolean} played
 */
function diceCheck(game, events, played) {
  const { verdict, throws } = checkDice(game, events, seenDice(game));
  if (verdict !== "wrong" && (!played || verdict === "unchecked" || verdict === "real")) return false;
  const text = t(`play.dice.${verdict}`, { Count: throws });
  if (verdict === "wrong") {
    announce(text);
    return html("p", { id: "dice-check", class: "small wrong" }, icon("alert"), text);
  }
  const tick = button("", () => inform(t("play.dice"), html("p", {}, text)), `quiet round ${verdict}`);
  tick.append(icon("check"));
  tick.setAttribute("aria-label", t("play.dice"));
  return Object.assign(tick, { id: "dice-check", title: t("play.dice") });
}

/**
 * @param {string} href
 * @param {(Node | string)[]} content
 */
function link(href, ...content) {
  return html("a", { class: "button", href: linkTo(href) }, ...content);
}

/**
 * Leads to a rematch that was agreed, if it is still there. It is the main way on only while it is unfinished.
 * @param {Game} game
 * @param {string} id
 * @param {HTMLElement} another the button for a new game
 */
async function linkRematch(game, id, another) {
  const rematch = await api("GET /api/games/{id}", { id }).catch(() => undefined);
  if (!rematch) return;
  const open = link(gamePath(game, id), t(matchGoesOn(game) ? "play.next_game.open" : "play.rematch.open"));
  if (rematch.status === "over") return another.after(open);
  another.classList.remove("primary");
  open.classList.add("primary");
  another.parentElement?.prepend(open);
}

/** @param {Game} game */
function showDamaged(game) {
  const list = html("a", { class: "button primary", href: linkTo("/games") }, t("site.nav.games"));
  showPanel(
    "ending",
    t("play.ending.damaged"),
    html("p", {}, game.ending_text),
    html("div", { class: "buttons" }, list),
  );
}

/** @param {Game} game */
function headline({ result, you, seats }) {
  if (result === "draw") return t("play.ending.draw");
  if (result === "*") return t("play.prompt.over");
  const alone = you.length === 1 && you[0] === result;
  return alone ? t("play.ending.you_win") : t("play.ending.wins", { Name: seats[result].label });
}

/**
 * @param {Game} game
 * @param {Side} side
 */
function score(game, side) {
  return html(
    "div",
    { class: game.result === side ? "winner" : null },
    html("b", {}, String(game.score[side])),
    html("p", {}, beadIcon(side), html("bdi", {}, game.seats[side].label)),
  );
}
