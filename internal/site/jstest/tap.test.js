import assert from "node:assert/strict";
import { test } from "node:test";
import { Layout } from "../static/board/layout.js";
import { tapped } from "../static/board/tap.js";

const layout = new Layout(10, { width: 344, height: 420 }, { orientation: "auto", nearest: "south", fold: true });
const choice = (move, place, landing, exit = landing) => ({ kind: "choice", move, place, landing, exit });
const [enter, runOff] = [choice("S-3", 0, 3), choice("9-S", 9, 0, 11)];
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

test("beads answer for themselves, even where another move lands", () => {
  assert.equal(tap([runOff, blockedBase], 0), blockedBase);
  assert.equal(tap([runOff, enter], 0), enter);
});

test("a landing that two moves share chooses neither", () => {
  assert.equal(tap([runOff, choice("10-S", 10, 0)], 0), undefined);
});

test("a tag chooses its own move, whatever lies under it", () => {
  assert.equal(tap([enter, runOff], 3, { tag: "9-S" }), runOff);
  assert.equal(tap([enter], 3, { tag: "9-S" }), undefined);
});

test("no other move is chosen through an arrow", () => {
  assert.equal(tap([enter, runOff], 3, { arrow: "9-S" }), undefined);
  assert.equal(tap([enter, runOff], 3, { arrow: "S-3" }), enter);
});
