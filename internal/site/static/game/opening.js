// The throws for who starts, side by side.

import { Dice } from "../board/dice.js";
import { beadIcon, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { panelShown, showPanel } from "./panel.js";

/** @import { Game, GameEvent, Side } from "../lib/types.js" */

/** @type {Partial<Record<Side, {dice: Dice, value: HTMLElement}>>} */
const shown = {};

/**
 * @param {Game} game
 * @param {GameEvent} event an opening throw
 * @param {Side[]} order the sides from left to right
 */
export async function showOpeningThrow(game, event, order) {
  if (panelShown() !== "opening" || event.side === "south") {
    const columns = order.map((side) => {
      const [holder, value] = [html("span"), html("b")];
      shown[side] = { dice: new Dice(holder, game.dice_kind), value };
      holder.hidden = game.dice.real;
      return html("div", {}, holder, value, html("p", {}, beadIcon(side), html("bdi", {}, game.seats[side].label)));
    });
    showPanel("opening", t("play.opening"), html("div", { class: "both-players" }, ...columns));
  }
  const player = shown[event.side];
  if (!player) return;
  if (event.faces?.length) await player.dice.roll(event.faces);
  player.value.textContent = String(event.throw);
}
