// The result, the score, and the browser's own word on the dice.

import { linkTo } from "../lib/address.js";
import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { beadIcon, button, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { checkDice } from "./dice-check.js";
import { hidePanel, showPanel } from "./panel.js";
import { seenDice } from "./seen-dice.js";

/** @import { Game, GameEvent, Side } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {{rematch: () => void, correct: () => void}} handlers
 */
export function showEnding(game, events, handlers) {
  if (game.damaged) return showDamaged(game);
  const dice = checkDice(game, events, seenDice(game));
  const close = button("", hidePanel, "quiet round close");
  close.append(icon("close"));
  close.setAttribute("aria-label", t("play.ending.see_board"));
  const mark = { fair: "check", wrong: "alert" }[/** @type {string} */ (dice.verdict)];
  const played = events.some(({ type }) => type === "start");
  const checked = dice.verdict === "wrong" || (played && dice.verdict !== "unchecked");
  const diceText = checked ? t(`play.dice.${dice.verdict}`, { Count: dice.throws }) : "";
  const offered = game.can.includes("rematch");
  const again = offered && button(t("play.rematch"), handlers.rematch, game.declined ? "" : "primary");
  const another = game.class ? link(`/c/${game.class}`, t("play.class.again")) : link("/", t("play.new_game"));
  another.classList.toggle("primary", !game.offer && (!offered || !!game.declined));
  if (game.rematch && !offered) linkRematch(game.rematch, another);
  showPanel(
    "ending",
    headline(game),
    played && html("div", { class: "both-players score" }, score(game, "south"), score(game, "north")),
    game.ending !== "played" && html("p", {}, game.ending_text),
    html(
      "div",
      { class: "buttons" },
      again,
      played && link(`/review?game=${game.id}`, icon("chart"), t("play.review")),
      another,
      game.can.includes("correct") && button(t("play.correct"), handlers.correct, "quiet"),
    ),
    checked && html("p", { id: "dice-check", class: `small ${dice.verdict}` }, mark && icon(mark), diceText),
    close,
  );
  if (checked) announce(diceText);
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
 * @param {string} id
 * @param {HTMLElement} another the button for a new game
 */
async function linkRematch(id, another) {
  /** @type {Game | undefined} */
  const rematch = await api(`/api/games/${id}`).catch(() => undefined);
  if (!rematch) return;
  const open = link(`/g/${id}`, t("play.rematch.open"));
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
