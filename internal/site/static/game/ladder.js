// Tells the winner of a match against the computer what it has earned them.

import { choices, start } from "../home/choices.js";
import { announce } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { button, find, html, icon } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { currentPerson, forgetChosenLevel } from "../lib/person.js";

/** @import { Game } from "#api" */

/**
 * @param {Game} game
 * @param {HTMLElement} buttons the result card's
 */
export async function showEarned({ id, you, match }, buttons) {
  if (!you.some((side) => side === match.result)) return;
  const { earned, text, next, person } = await api("GET /api/games/{id}/earned", { id });
  if (!text || !buttons.isConnected) return;
  find("#standing").append(html("span", { class: earned ? "earned" : "unearned" }, earned && icon("star"), text));
  announce(text);
  if (!next || person !== (await currentPerson()).id) return;
  forgetChosenLevel();
  const play = () => start("computer", { ...choices(), level: next.bot });
  buttons.querySelector(".primary")?.replaceWith(button(t("play.earned.play", { Level: next.label }), play, "primary"));
}
