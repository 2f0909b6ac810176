import assert from "node:assert/strict";
import { test } from "node:test";
import { loadSize, markerSize, RoadLayout } from "../static/road/layout.js";

const phone = { width: 344, height: 390 };
const projector = { width: 1230, height: 400 };
const boxes = [
  phone,
  projector,
  { width: 580, height: 210 },
  { width: 720, height: 700 },
  { width: 1870, height: 690 },
];

const layOut = (rows, box, options = {}) => new RoadLayout(rows, box, { nearest: "south", fold: true, ...options });

function* everyLayout() {
  for (let rows = 6; rows <= 30; rows++) {
    for (const box of boxes) {
      for (const nearest of ["south", "north"]) {
        yield [layOut(rows, box, { nearest }), `${rows} rows in ${box.width}x${box.height}, ${nearest} nearest`];
      }
    }
  }
}

const pixels = (layout, box, units) => (units * box.width) / Number(layout.viewBox.split(" ")[2]);

test("every place is inside the picture, and next to the one before it", () => {
  for (const [layout, name] of everyLayout()) {
    for (const place of layout.places()) {
      const { x, y } = layout.at(place);
      assert.ok(Math.min(x, y, layout.width - x, layout.height - y) >= markerSize / 2, name);
      if (place === 0) continue;
      const before = layout.at(place - 1);
      const step = layout.kernelAfter(place - 1).bend ? layout.lane : layout.pitch;
      assert.equal(Math.hypot(x - before.x, y - before.y), step, name);
    }
  }
});

test("the nearest team's end is lower, or else on the left", () => {
  for (const [layout, name] of everyLayout()) {
    const [near, far] = (layout.turned ? ["north", "south"] : ["south", "north"]).map((s) => layout.at(layout.end(s)));
    assert.ok(near.y > far.y || (near.y === far.y && near.x < far.x), name);
  }
});

test("a runner points at the next row of its leg", () => {
  for (const [layout, name] of everyLayout()) {
    for (let row = 0; row <= layout.rows; row++) {
      if (layout.kernelAfter(row).bend) continue;
      const [from, to] = [layout.at(row), layout.at(row + 1)];
      const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
      assert.equal(Math.abs(layout.bearing(row, "north") - degrees) % 360, 0, name);
      assert.equal(Math.abs(layout.bearing(row + 1, "south") - degrees) % 360, 180, name);
    }
  }
});

test("the longest road keeps its markers large on a phone and on a projector", () => {
  assert.ok(pixels(layOut(29, phone), phone, markerSize) >= 30);
  assert.ok(pixels(layOut(29, projector), projector, markerSize) >= 52);
});

test("a short road is straight, and so is one that may not fold", () => {
  assert.equal(layOut(9, projector).legs, 1);
  assert.equal(layOut(30, phone, { fold: false }).legs, 1);
});

test("up to eight teammates share a row, with their loads, and none hides another or leaves the row", () => {
  for (const layout of [layOut(29, phone), layOut(29, projector), layOut(7, { width: 200, height: 900 })]) {
    for (let count = 1; count <= 8; count++) {
      for (let loaded = 0; loaded <= count; loaded++) {
        const runners = Array.from({ length: count }, (_, i) => ({ before: i < loaded - 1, after: i < loaded }));
        const middle = layout.at(3);
        const boxes = layout.crowd(3, runners).map(({ x, y, scale }, i) => {
          const [along, across] = layout.upright ? [y - middle.y, x - middle.x] : [x - middle.x, y - middle.y];
          const reach = (load) => (markerSize / 2 + (load ? loadSize : 0)) * scale;
          const [from, to] = [across - reach(runners[i].before), across + reach(runners[i].after)];
          return { from, to, back: along - reach(), front: along + reach() };
        });
        assert.equal(boxes.length, count);
        for (const [i, a] of boxes.entries()) {
          assert.ok(Math.max(-a.from, a.to) <= layout.lane / 2 && Math.max(-a.back, a.front) <= layout.pitch / 2);
          const covers = (b) => a.from < b.to && b.from < a.to && a.back < b.front && b.back < a.front;
          assert.ok(!boxes.slice(i + 1).some(covers), `${count} runners, ${loaded} loaded`);
        }
      }
    }
  }
});
