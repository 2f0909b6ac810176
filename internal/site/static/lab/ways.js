// Every way that the dice can fall, heaped up by the throw that it gives.

import { Dice, throwTile } from "../board/dice.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { fraction } from "./chart.js";

/**
 * @param {HTMLElement} host has a paragraph and a list
 * @param {import("./chart.js").Theory} theory
 */
export function showWays(host, { dice, outcomes, throws }) {
  const commonest = throws.reduce((best, chance) => (chance.ways > best.ways ? chance : best));
  const figures = { All: outcomes.length, Throw: commonest.throw, Ways: commonest.ways };
  find("p", HTMLElement, host).textContent = t(dice === "die" ? "lab.why.die" : "lab.why.kernels", figures);
  for (const chance of throws) {
    const ways = outcomes.filter((outcome) => outcome.throw === chance.throw);
    const pictures = ways.map(({ faces }) => {
      const picture = html("span");
      new Dice(picture, dice).show(faces);
      return picture;
    });
    find("ol", HTMLElement, host).append(
      html("li", {}, ...pictures, throwTile(chance.throw), " ", html("b", {}, fraction(chance))),
    );
  }
}
