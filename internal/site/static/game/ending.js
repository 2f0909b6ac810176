// The result, the score, and the browser's own word on the dice.

import { gamePath, linkTo } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { inform } from "../lib/dialog.js";
import { beadIcon, button, find, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { isApart } from "../lib/match.js";
import { classButton } from "./class.js";
import { checkDice } from "./dice-check.js";
import { showEarned } from "./ladder.js";
import { hidePanel, showPanel } from "./panel.js";
import { seenDice } from "./seen-dice.js";
import { canShare, share } from "./share.js";

/** @import { Game, GameEvent, Side } from "#api" */

/**
 * @typedef {object} Handlers
 * @property {() => void} rematch
 * @property {() => void} correct
 * @property {(game: Game) => HTMLElement} accountOf
 * @property {HTMLElement[]} sends the buttons of a player who is to send the ending by message
 */

/**
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {Handlers} handlers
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
    ...explanation(game),
    moved && handlers.accountOf(game),
    buttons,
    diceCheck(game, events, played),
    close,
  );
  find("#panel").classList.toggle("judged", moved);
  // The home page offers the level too, once the server answers.
  if (!isApart(game)) showEarned(game, buttons).catch(() => {});
}

/**
 * Reports whether a game is the last of a session, which the side that lost it may have won.
 * @param {Game} game
 */
const endsSession = ({ match }) => match.session && match.result !== "*";

/**
 * Returns the result that the card leads with.
 * @param {Game} game
 */
export const finalResult = (game) => (endsSession(game) ? game.match.result : game.result);

/** @param {Game} game */
function explanation(game) {
  const standing = !!game.match.text && html("p", { id: "standing" }, game.match.text);
  if (!endsSession(game)) return [html("p", { id: "why" }, game.ending_text), standing];
  return [standing, html("p", { id: "why" }, t("play.ending.last_game", { Ending: game.ending_text ?? "" }))];
}

/**
 * @param {Game} game
 * @param {boolean} played
 * @param {Handlers} handlers
 */
function waysOn(game, played, handlers) {
  const { sends } = handlers;
  if (game.can.includes("sent")) return html("div", { class: "buttons" }, ...sends);
  const offered = game.can.includes("rematch");
  const again = t(game.match.goes_on ? "play.next_game" : "play.rematch");
  const kind = kindOf(game);
  const label = kind.next ? t("play.next_of_session", { Game: kind.next }) : again;
  const setUp = link(kind.setUpPage, t("play.new_game"));
  const another = game.class ? classButton(game, game.class) : setUp;
  // In a class, moving on is what gives a waiting pupil a partner.
  const movesOn = !!game.declined || (!!game.class && game.by_link);
  another.classList.toggle("primary", !game.offer && (!offered || movesOn));
  if (game.rematch && !offered) linkOnward(game, another);
  return html(
    "div",
    { class: "buttons" },
    ...sends,
    offered && button(label, handlers.rematch, movesOn || sends.length > 0 ? "" : "primary"),
    played && kind.coached && link(`/review?game=${game.id}`, icon("chart"), t("play.review")),
    another,
    played && canShare(game) && shareButton(game),
    game.can.includes("correct") && button(t("play.correct"), handlers.correct, "quiet"),
  );
}

/** @param {Game} game */
function shareButton(game) {
  const element = button("", () => share(game), "round");
  element.append(icon("share"));
  element.setAttribute("aria-label", t("site.share"));
  return Object.assign(element, { title: t("site.share") });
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
 * Leads to the game that the players have got to since. It is the main way on only while there is more to play.
 * @param {Game} game
 * @param {HTMLElement} another the button for a new game
 */
async function linkOnward(game, another) {
  const current = await api("GET /api/games/{id}/current", { id: game.id }).catch(() => game);
  if (current.id === game.id) return;
  const next = game.match.goes_on ? "play.next_game.open" : "play.rematch.open";
  const open = link(gamePath(current), t(current.id === game.rematch ? next : "play.latest_game.open"));
  if (current.status === "over" && !current.match.goes_on) return another.after(open);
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
function headline(game) {
  const { you, seats } = game;
  const result = finalResult(game);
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
  const wins = endsSession(game) && [icon("star"), String(game.match.wins[side])];
  return html(
    "div",
    { class: finalResult(game) === side ? "winner" : null },
    html("b", {}, ...(wins || [String(game.score[side])])),
    html("p", {}, beadIcon(side), html("bdi", {}, game.seats[side].label)),
  );
}
