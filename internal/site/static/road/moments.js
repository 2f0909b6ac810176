// The eagle's strike, the scorpion's sting and the fire. With reduced motion each is a still picture.

import { transformAt } from "../board/layout.js";
import { svg } from "../lib/dom.js";
import { animate, moving, pause } from "../lib/motion.js";
import { drawFigure, drawFlames } from "./figures.js";

/** @import { Point } from "../board/layout.js" */

/**
 * Puts a figure on the road, where an animation leaves it and where it stays when nothing moves.
 * @param {Element} layer
 * @param {SVGElement} figure
 * @param {string} transform
 */
function stand(layer, figure, transform) {
  const node = layer.appendChild(svg("g", { class: "moment" }, figure));
  node.style.transform = transform;
  return node;
}

/**
 * An eagle stoops on a row, and carries off all that stands there.
 * @param {Element} layer
 * @param {Point} at
 * @param {SVGElement[]} taken
 */
export async function strike(layer, { x, y }, taken) {
  const over = transformAt({ x, y: y - 62 }, 1.9);
  const eagle = stand(layer, drawFigure("eagle"), over);
  const high = `${transformAt({ x: x - 420, y: y - 460 }, 5)} rotate(35deg)`;
  await animate(eagle, { transform: [high, `${over} rotate(0deg)`], opacity: [0, 1, 1] }, 520, "ease-in");
  await pause(260);
  const flights = [eagle, ...taken].map((node) => {
    const transform = ["0, 0", "380px, -520px"].map((by) => `translate(${by}) ${node.style.transform}`);
    if (moving()) node.style.opacity = "0";
    return animate(node, { transform, opacity: [1, 1, 0] }, 680, "ease-in");
  });
  await Promise.all(flights);
  eagle.remove();
}

/**
 * A scorpion rises behind a runner, and lashes its tail.
 * @param {Element} layer
 * @param {Point} at
 * @param {number} bearing the way that the runner faces, which is away from its prey
 */
export async function sting(layer, at, bearing) {
  const pose = (/** @type {number} */ scale) => `${transformAt(at, scale)} rotate(${bearing + 90}deg)`;
  const scorpion = stand(layer, drawFigure("scorpion"), pose(2.3));
  await animate(scorpion, { transform: [pose(0.6), pose(2.6), pose(2.3)], opacity: [0, 1, 1] }, 320);
  const lash = ["none", "rotate(-40deg) scale(.9)", "rotate(50deg) scale(1.7)", "rotate(40deg) scale(1.5)", "none"];
  await animate(/** @type {Element} */ (scorpion.querySelector(".tail")), { transform: lash }, 620, "ease-in-out");
  scorpion.remove();
}

/**
 * The fire leaps up round a runner, which goes up in sparks.
 * @param {Element} layer
 * @param {Point} at
 * @param {SVGElement} runner
 */
export async function burn(layer, { x, y }, runner) {
  const height = (/** @type {number} */ scale) => transformAt({ x, y: y + 40 - 42 * scale }, scale);
  const blaze = stand(layer, drawFlames(), height(2.2));
  layer.append(runner);
  const { transform } = runner.style;
  runner.style.opacity = "0";
  animate(runner, { transform: [transform, `${transform} scale(.3) rotate(50deg)`], opacity: [1, 1, 0] }, 800);
  for (let i = 0; i < 14 && moving(); i++) {
    const spark = blaze.appendChild(svg("circle", { r: 1.5 + (i % 3), class: "spark" }));
    const drift = transformAt({ x: 55 * Math.sin(i * 2.4), y: -50 - 7 * i });
    animate(spark, { transform: [transformAt({ x: 0, y: 20 }), drift], opacity: [1, 1, 0] }, 700 + 35 * i);
  }
  await animate(blaze, { transform: [1.1, 2.5, 2.1, 2.7, 2.2, 1.1].map(height) }, 1200, "ease-in-out");
  blaze.remove();
}
