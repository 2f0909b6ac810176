// The result, the score, and the browser's own word on the dice.

import { announce } from "../lib/announce.js";
import { beadIcon, button, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { checkDice } from "./dice-check.js";
import { hidePanel, showPanel } from "./panel.js";
import { seenDice } from "./seen-dice.js";

/** @import { Game, GameEvent, Side } from "../lib/types.js" */

/**
 * @param {Game} game
 * @param {GameEvent[]} events
 * @param {() => void} rematch
 */
export function showEnding(game, events, rematch) {
  const dice = checkDice(game, events, seenDice(game));
  const diceText = t(`play.dice.${dice.verdict}`, { Count: dice.throws });
  const close = button("", hidePanel, "quiet round close");
  close.append(icon("close"));
  close.setAttribute("aria-label", t("play.ending.see_board"));
  const mark = { fair: "check", wrong: "alert" }[/** @type {string} */ (dice.verdict)];
  const played = events.some(({ type }) => type === "start");
  const checked = played || dice.verdict === "wrong";
  const again = game.can.includes("rematch") || game.rematch;
  showPanel(
    "ending",
    headline(game),
    played && html("div", { class: "both-players score" }, score(game, "south"), score(game, "north")),
    game.ending !== "played" && html("p", {}, game.ending_text),
    html(
      "div",
      { class: "buttons" },
      again ? button(t("play.rematch"), rematch, "primary") : null,
      played && html("a", { class: "button", href: `/review?game=${game.id}` }, icon("chart"), t("play.review")),
      game.class
        ? html("a", { class: "button", href: `/c/${game.class}` }, t("play.class.again"))
        : html("a", { class: "button", href: "/" }, t("play.new_game")),
    ),
    checked && html("p", { id: "dice-check", class: `small ${dice.verdict}` }, mark && icon(mark), diceText),
    close,
  );
  if (checked) announce(diceText);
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
