import assert from "node:assert/strict";
import { test } from "node:test";
import { arrangeBase, beadsPart, ringPoint } from "../static/board/base.js";
import { Layout } from "../static/board/layout.js";
import { tapped } from "../static/board/tap.js";

const layout = new Layout(10, { width: 344, height: 420 }, { orientation: "auto", nearest: "south", fold: true });
const choice = (move, place, landing, exit = landing) => ({ kind: "choice", move, place, landing, exit });
const [enter, runOff] = [choice("S-3", 0, 3), choice("9-S", 9, 0, 11)];
const home = choice("3-S", 3, 0);
const blockedBase = { kind: "blocked", place: 0 };

const tap = (targets, place, more = {}) => tapped(layout, targets, { point: layout.at(place), ...more });

test("a move is chosen by its bead or its landing, and by no other place", () => {
  const chosen = layout.places().filter((place) => tap([runOff], place));
  assert.deepEqual(chosen, [0, 9]);
});

test("the wood beside a lit row is not the row", () => {
  assert.equal(tapped(layout, [enter], { point: layout.at(3, 0, layout.lane / 2 - 5) }), enter);
  assert.equal(tapped(layout, [enter], { point: layout.at(3, 0, layout.lane / 2 + 30) }), undefined);
});

/** Checks the taps on a base that has some beads, and a ring beside them. */
function expectBothToAnswer(layout, count) {
  const { lines, step, middle } = arrangeBase(layout, count, true);
  const outermost = ((count - 1) * step) / 2 / lines;
  const beads = [middle - outermost, middle + outermost].map((across) => layout.at(0, 0, across));
  const { x, y } = ringPoint(layout, 0);
  const ring = [-44, 0, 44].flatMap((by) => [
    { x: x + by, y },
    { x, y: y + by },
  ]);
  for (const base of [enter, blockedBase]) {
    const own = { ...base, area: beadsPart(layout, 0, count) };
    const where = `${count} beads in ${layout.viewBox}`;
    for (const point of ring) assert.equal(tapped(layout, [own, home], { point }), home, where);
    for (const point of beads) assert.equal(tapped(layout, [own, home], { point }), own, where);
  }
}

test("in a base, the ring carries the stack home and each bead answers for itself", () => {
  for (const box of [
    { width: 344, height: 420 },
    { width: 200, height: 600 },
    { width: 620, height: 200 },
  ]) {
    for (const rows of [10, 30]) {
      const fitted = new Layout(rows, box, { orientation: "auto", nearest: "south", fold: true });
      for (let count = 1; count < 15; count++) expectBothToAnswer(fitted, count);
    }
  }
});

test("a base is the landing of the stack that walks in, before that of a bead that runs off", () => {
  assert.equal(tap([runOff, home], 0), home);
});

test("a landing that two moves share chooses neither", () => {
  assert.equal(tap([runOff, choice("10-S", 10, 0, 11)], 0), undefined);
  assert.equal(tap([home, choice("2-S", 2, 0)], 0), undefined);
});

test("a tag chooses its own move, whatever lies under it", () => {
  assert.equal(tap([enter, runOff], 3, { tag: "9-S" }), runOff);
  assert.equal(tap([enter], 3, { tag: "9-S" }), undefined);
});

test("no other move is chosen through an arrow", () => {
  assert.equal(tap([enter, runOff], 3, { arrow: "9-S" }), undefined);
  assert.equal(tap([enter, runOff], 3, { arrow: "S-3" }), enter);
});
