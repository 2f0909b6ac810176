// Moves drawn on the road: the last one, and those to choose among.

import { svg } from "../lib/dom.js";

/** @import { RoadLayout } from "./layout.js" */
/** @import { Step } from "#api" */

/**
 * @typedef {object} Route
 * @property {Step[]} moves one after the other
 * @property {string} [label] a letter or two
 * @property {number} [labelled] which move's landing has the label; the first, unless given
 * @property {() => void} [choose] makes the landing respond to a tap
 */

/**
 * The places that a move passes, with the one that it leaves.
 * @param {RoadLayout} layout
 * @param {Step} move
 */
export function placesOf(layout, { side, from, path = [] }) {
  return [from || layout.end(side), ...path];
}

/**
 * A hop for each step. Those towards North bow to one side and those towards South to the
 * other, so a runner that turns round does not hide its own track.
 * @param {RoadLayout} layout
 * @param {Step} move
 */
export function drawTrack(layout, move, kind = "") {
  const points = placesOf(layout, move).map((place) => layout.at(place));
  let [d, tip] = ["", ""];
  for (let i = 1; i < points.length; i++) {
    const [from, to] = [points[i - 1], points[i]];
    const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
    const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
    const aside = (/** @type {typeof from} */ { x, y }, /** @type {number} */ by) => `${x + dy * by} ${y - dx * by}`;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    // Boolik's step from the last row to the first is no hop.
    const wraps = length > Math.max(layout.pitch, layout.lane) + 1;
    d += `M${aside(from, 46)}Q${aside(middle, wraps ? 170 : 104)} ${aside(to, 46)}`;
    tip = `translate(${aside(to, 46)}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI + (wraps ? 20 : 45)})`;
  }
  /** @param {string} layer */
  const line = (layer) => [
    svg("path", { d, class: `${layer} shaft` }),
    tip && svg("path", { d: "M2 0-16-10V10Z", class: layer, transform: tip }),
  ];
  return svg("g", { class: `arrow track ${kind}` }, ...line("arrow-edge"), ...line("arrow-body"));
}

/**
 * @param {{x: number, y: number}} point
 * @param {number} x
 * @param {number} y
 */
const isAt = (point, x, y) => Math.hypot(point.x - x, point.y - y) < 1;

/**
 * A ring on a route's landing, with its label. Labels on one place stand side by side.
 * @param {RoadLayout} layout
 * @param {Route[]} routes
 * @param {{row: number}[]} runners
 */
export function drawLandings(layout, routes, runners) {
  const landings = routes.map(({ moves, labelled = 0 }) => placesOf(layout, moves[labelled]).at(-1) ?? 0);
  return routes.map(({ label, choose }, i) => {
    const sharing = landings.flatMap((place, n) => (place === landings[i] ? [n] : []));
    const { x, y } = layout.at(landings[i]);
    const nth = sharing.indexOf(i) - (sharing.length - 1) / 2;
    // Runners that share a row spread across the road, so the label stands between rows, clear of their numbers.
    const crowded = runners.filter(({ row }) => row === landings[i]).length > 1;
    const after = layout.offset(layout.pitch, 0);
    const taken = landings.some((place) => isAt(layout.at(place), x + after.x, y + after.y));
    const tag = layout.offset(crowded ? (nth || (taken ? -0.5 : 0.5)) * layout.pitch : nth * 72, -80);
    const node = svg(
      "g",
      { class: choose ? "route choosable" : "route", transform: `translate(${x} ${y})` },
      svg("circle", { r: 54, class: "landing capture" }),
      sharing.length === 1 && svg("circle", { r: 57, class: "arrow-margin" }),
      label && svg("circle", { cx: tag.x, cy: tag.y, r: 34, class: "route-tag" }),
      label && svg("text", { ...tag, class: "route-label" }, label),
    );
    // The second click of a double click must not play the next turn.
    if (choose) node.addEventListener("click", ({ detail }) => detail < 2 && choose());
    return node;
  });
}
