// What is drawn over and under the beads to point things out.

import { svg } from "../lib/dom.js";

/** @import { Layout } from "./layout.js" */
/** @import { Move } from "../lib/types.js" */

/**
 * @typedef {object} Mark
 * @property {Move} move
 * @property {"best" | "good" | "bad" | "plain"} [tone]
 * @property {string} [label] a few characters, such as "54%"
 */

/**
 * Lights the hollows that a move left and reached.
 * @param {Layout} layout
 * @param {Move} move
 */
export function drawLastMove(layout, move) {
  if (!move.path) return [];
  const [from, to] = [move.from, move.to].map((row) => layout.place(row, move.side));
  const { x, y } = layout.at(from);
  const marks = [from, to].map((place) => svg("rect", { ...layout.hollow(place), class: "last-move" }));
  return layout.isBase(from) ? marks : [...marks, svg("circle", { cx: x, cy: y, r: 13, class: `origin ${move.side}` })];
}

/**
 * The ring where a move would land.
 * @param {Layout} layout
 * @param {Move} move
 */
export function drawLanding(layout, move) {
  const place = layout.place(move.to, move.side);
  if (layout.isBase(place)) return svg("rect", { ...layout.hollow(place, -9), class: "landing base" });
  const { x, y } = layout.at(place);
  const [r, kind] = move.captured ? [57, "landing capture"] : [29, "landing"];
  return svg("circle", { cx: x, cy: y, r, class: kind });
}

/**
 * A curved arrow from a move's start to where it stops or leaves the board.
 * @param {Layout} layout
 * @param {Mark} mark
 * @param {number} index arrows take turns to bow to each side, ever wider
 */
export function drawArrow(layout, { move, tone = "best", label }, index = 0) {
  if (!move.path) return svg("g");
  const [start, end] = [layout.place(move.from, move.side), move.path[move.path.length - 1]];
  const side = index % 2 ? 1 : -1;
  const bow = side * Math.min(layout.lane * 0.75, 130 + move.path.length * 40 + Math.floor(index / 2) * 80);
  const [from, to] = [layout.at(start, 0, side * 44), layout.at(end, 0, side * 50)];
  const [a, b] = [layout.at(start, 0, bow), layout.at(end, 0, bow)];
  const bend = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const shaft = `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`;
  const degrees = (Math.atan2(to.y - bend.y, to.x - bend.x) * 180) / Math.PI;
  const head = { d: "M-16-15 13 0-16 15Z", transform: `translate(${to.x} ${to.y}) rotate(${degrees})` };
  /** @param {string} layer */
  const stroke = (layer) =>
    svg("g", { class: layer }, svg("path", { d: shaft, class: "shaft" }), svg("path", { ...head, class: "head" }));
  const arrow = svg("g", { class: `arrow ${tone}` }, stroke("arrow-edge"), stroke("arrow-body"));
  if (label) {
    const [x, y] = [(from.x + to.x) / 4 + bend.x / 2, (from.y + to.y) / 4 + bend.y / 2];
    const width = 30 + label.length * 22;
    // Drawn about the origin so that styles can scale it: WebKit misplaces text under transform-box.
    const tag = svg("rect", { x: -width / 2, y: -26, width, height: 52, rx: 26, class: "arrow-tag" });
    arrow.append(svg("g", { transform: `translate(${x} ${y})` }, tag, svg("text", { class: "arrow-label" }, label)));
  }
  return arrow;
}
