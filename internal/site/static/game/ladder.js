// Tells the winner of a match that it has earned them the next level.

import { choices, start } from "../home/choices.js";
import { announce } from "../lib/announce.js";
import { button, find, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { forgetChosenLevel, ownNames, sameName } from "../lib/person.js";
import { fetchProgress } from "../lib/progress.js";

/** @import { Game } from "#api" */

/**
 * @param {Game} game
 * @param {HTMLElement} buttons the result card's
 */
export async function offerNextLevel(game, buttons) {
  const { you, seats, match } = game;
  const beaten = seats.south.bot ?? seats.north.bot;
  if (
    !beaten ||
    !kindOf(game).coached ||
    match.result !== you[0] ||
    !ownNames().some((name) => sameName(name, seats[you[0]].name))
  )
    return;
  const { next, levels, top } = await fetchProgress();
  const step = levels.findIndex(({ bot }) => bot === beaten);
  if (top || levels[step + 1]?.bot !== next.bot || !levels[step].beaten || !buttons.isConnected) return;
  forgetChosenLevel();
  const rematch = buttons.querySelector(".primary");
  const onward = button(t("play.earned.play", { Level: next.label }), () => start("computer", choices()), "primary");
  rematch?.replaceWith(onward);
  find("#standing").append(html("span", { class: "earned" }, icon("star"), t("play.earned")));
  announce(t("play.earned"));
}
