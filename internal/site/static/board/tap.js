// What a tap on the board means. It plays a move only if it is on that move's bead, landing or tag.

import { contains } from "./layout.js";

/** @import { Target } from "./controls.js" */
/** @import { Layout, Point } from "./layout.js" */

/**
 * @typedef {object} Spot
 * @property {Point} point
 * @property {string} [tag] the move whose tag is there
 * @property {string} [arrow] the move whose arrow is there, or whose tag was nearly hit
 */

const rim = 6; // board units round a hollow; with it, neighbouring rows nearly meet

/**
 * The rectangle in which a place responds. For a move it is no more than is lit.
 * @param {Layout} layout
 * @param {number} place
 * @param {Target["kind"]} kind
 */
export function tapArea(layout, place, kind) {
  return kind === "place" ? layout.cell(place) : { ...layout.hollow(place, rim), rx: 0 };
}

/**
 * @param {Layout} layout
 * @param {Target[]} targets
 * @param {Spot} spot
 */
export function tapped(layout, targets, { point, tag, arrow }) {
  if (tag && targets.some(({ move }) => move)) return targets.find(({ move }) => move === tag);
  const own = targets.find(({ place, kind, area }) => contains(area ?? tapArea(layout, place, kind), point));
  const arriving = targets.filter(
    ({ landing, kind }) => landing !== undefined && contains(tapArea(layout, landing, kind), point),
  );
  // A stack that walks into its base comes before a bead that is put back there from the far end.
  const walking = arriving.filter(({ landing, exit }) => landing === exit);
  const landed = walking.length > 0 ? walking : arriving;
  // Beads come first, even those that cannot move, and a landing that moves share chooses none.
  const target = own ?? (landed.length === 1 ? landed[0] : undefined);
  return arrow && target?.move && target.move !== arrow ? undefined : target;
}
