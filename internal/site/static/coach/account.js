// Luck and play as a picture: each bar reaches towards the side that it favoured.

import { beadIcon, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Verdict } from "#api" */

const evenGame = 0.5; // a bar is full at what takes an even game to a win, or at the longer bar

/** @param {Verdict} verdict its sentence says the same, so the picture is not read aloud */
export function accountPicture({ luck, skill }) {
  const scale = Math.max(evenGame, Math.abs(luck), Math.abs(skill));
  const rows = Object.entries({ luck, play: skill }).flatMap(([name, south]) => {
    const bar = html("i", { class: south > 0 ? "south" : "north" });
    bar.style.width = `${(50 * Math.abs(south)) / scale}%`;
    const track = html("span", { class: "account-track" }, bar);
    return [html("span", {}, t(`site.account.${name}`)), beadIcon("south"), track, beadIcon("north")];
  });
  return html("div", { class: "account-picture", "aria-hidden": "true" }, ...rows);
}
