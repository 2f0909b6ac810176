// The board's movements: hops, and the effects of capture, rescue and claim.

import { svg } from "../lib/dom.js";
import { animate, moving } from "../lib/motion.js";
import { sound } from "../lib/sound.js";
import { transformAt } from "./layout.js";

/** @import { Layout, Point } from "./layout.js" */

const hopTime = 170;

/**
 * Takes a pile through some points, one hop each.
 * @param {SVGElement} pile
 * @param {Point[]} points starting where it is
 * @param {() => boolean} wanted false once the board has gone on to something else
 */
export async function hop(pile, points, wanted) {
  for (let i = 1; i < points.length && wanted(); i++) {
    const [from, to] = [points[i - 1], points[i]];
    const distance = Math.hypot(to.x - from.x, to.y - from.y);
    const peak = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 26 };
    const frames = [transformAt(from), transformAt(peak, 1.2), transformAt(to)];
    pile.style.transform = moving() ? transformAt(to) : transformAt(points[points.length - 1]);
    await animate(pile, { transform: frames }, hopTime * Math.max(1, Math.sqrt(distance / 130)), "ease-in-out");
    sound("hop");
  }
}

/**
 * Slides a new stack's beads out from under its top bead.
 * @param {Element} pile
 */
export function threadBeads(pile) {
  for (const bead of pile.querySelectorAll(".carried")) {
    animate(bead, [{ transform: transformAt({ x: 0, y: 0 }), offset: 0 }], 380, "cubic-bezier(.3,1.4,.5,1)");
  }
  for (const strap of pile.querySelectorAll(".holder")) {
    animate(strap, [{ transform: "scale(.4)", opacity: 0, offset: 0 }], 300);
  }
}

/**
 * Lifts a stack's prisoners off the board.
 * @param {Element} pile
 */
export function carryOff(pile) {
  pile.classList.add("claimed");
  const lifts = [...pile.querySelectorAll("use")]
    .filter((bead) => bead.matches(".prisoner"))
    .map((bead) => {
      const { transform } = bead.style;
      const frames = { transform: [transform, `translateY(-90px) ${transform} scale(1.7)`], opacity: [1, 1, 0] };
      return animate(bead, frames, 560);
    });
  return Promise.all(lifts);
}

/**
 * Sends a ripple out from a point, with a scatter of kernels for good news.
 * @param {Element} layer
 * @param {Point} at
 * @param {string} outcome
 */
export async function burst(layer, at, outcome) {
  if (!moving()) return;
  const ring = svg("circle", { r: 50, class: "ripple" });
  const group = svg("g", { class: `burst ${outcome}`, transform: `translate(${at.x} ${at.y})` }, ring);
  layer.append(group);
  const kernels = outcome === "capture" ? 0 : 10;
  for (let i = 0; i < kernels; i++) {
    const kernel = group.appendChild(svg("use", { href: "#kernel", class: "maize-yellow" }));
    const transform = [30, 140 + (i % 3) * 34].map((far) => `rotate(${i * 36}deg) translateY(${-far}px) scale(.45)`);
    animate(kernel, { transform, opacity: [1, 1, 0] }, 700);
  }
  await animate(ring, { transform: ["scale(.8)", "scale(3)"], opacity: [0.9, 0] }, 700);
  group.remove();
}
