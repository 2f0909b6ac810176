// The moves that show the team games' rules.

import { find } from "../lib/dom.js";
import { pause } from "../lib/motion.js";
import { Road } from "../road/road.js";
import "./pictures.js";

/** @import { RoadView, Step } from "#api" */

for (const figure of document.querySelectorAll("[data-scene]")) {
  /** @type {{rows: number, fire: number, before: RoadView, step: Step, after: RoadView}} */
  const { rows, fire, before, step, after } = JSON.parse(figure.getAttribute("data-scene") ?? "");
  const road = new Road(find(".board", HTMLElement, figure), { rows, fire, fold: false });
  const reset = () => {
    road.show(before, step);
    road.trace([step]);
  };
  reset();
  let showings = 0;
  figure.querySelector("button")?.addEventListener("click", async () => {
    const showing = ++showings;
    if (showing > 1) {
      reset();
      await pause(600);
    }
    if (showing === showings) await road.play(step, after);
  });
}
