import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { checkDice } from "../static/game/dice-check.js";
import { sha256 } from "../static/game/sha256.js";

const hash = (text) => createHash("sha256").update(text).digest("hex");

// The example of docs/dice.md, whose die throws 1, 5, 2, 2, 4, 3.
const secret = "07c316c6fe53c1255c191e0174a58629b283e2561a8aa03baeaca27d5eaf9c16";

const opening = (...values) => values.map((value) => ({ type: "opening", throw: value }));
const turns = (...values) => values.flatMap((value) => ["throw", "move"].map((type) => ({ type, throw: value })));

/** Checks an honest game after a change to it. */
function check(change = () => {}) {
  const story = {
    game: {
      you: ["south"],
      dice_kind: "die",
      seats: { south: { kind: "human" }, north: { kind: "human" } },
      dice: { real: false, secret, commitment: hash(secret), entropy: { south: "maize", north: "maize" } },
    },
    events: [{ type: "created" }, ...opening(1, 5), ...turns(2, 2, 4, 3)],
    seen: { commitment: hash(secret), entropy: "maize", sides: ["south"] },
  };
  change(story);
  return checkDice(story.game, story.events, story.seen);
}

test("our SHA-256 agrees with Node's, across every boundary of its padding", () => {
  for (let length = 0; length < 260; length++) {
    const text = "maíz🌽".repeat(length % 3) + "0123456789".repeat(26).slice(0, length);
    assert.equal(Buffer.from(sha256(text)).toString("hex"), hash(text));
  }
});

test("an honest game is fair", () => {
  assert.deepEqual(check(), { verdict: "fair", throws: 6 });
});

test("kernels are read as the docs say", () => {
  const marks = [0, 1, 2, 3, 4, 5, 6, 7].map((k) => {
    const bits = Number.parseInt(hash(`${secret}:maize:maize:${k}:0`)[1], 16).toString(2);
    return bits.replaceAll("0", "").length;
  });
  assert.ok(marks.includes(1), "one mark is what tells the two kinds apart");
  const throws = { corn: [5, 1, 2, 3, 4], alike: [5, 3, 2, 3, 4] };
  for (const kind in throws) {
    for (const thrown in throws) {
      const { verdict } = check((story) => {
        story.game.dice_kind = kind;
        story.events = turns(...marks.map((count) => throws[thrown][count]));
      });
      assert.equal(verdict, kind === thrown ? "fair" : "wrong");
    }
  }
});

test("after an undo the same throws come again, and no others", () => {
  const undone = (...again) =>
    check((story) => {
      story.events = [...opening(1, 5), ...turns(2, 2, 4), { type: "undo", plies: 1 }, ...turns(...again)];
    });
  assert.deepEqual(undone(2, 4), { verdict: "fair", throws: 5 });
  assert.equal(undone(3).verdict, "wrong");
});

test("a browser that gave no randomness does not vouch for the game", () => {
  assert.deepEqual(
    check((story) => delete story.seen),
    { verdict: "consistent", throws: 6 },
  );
  assert.equal(check((story) => story.game.you.pop()).verdict, "consistent");
});

test("real dice have nothing to check, unless a commitment was seen", () => {
  const real = { real: true, entropy: { south: "", north: "" } };
  assert.equal(check((story) => Object.assign(story.game, { dice: real }) && delete story.seen).verdict, "real");
  assert.equal(check((story) => Object.assign(story.game, { dice: real })).verdict, "wrong");
});

for (const [name, lie] of Object.entries({
  "a changed throw": ({ events }) => events.at(-1).throw++,
  "a skipped throw": (story) => Object.assign(story, { events: [...opening(1, 5), ...turns(2, 4, 3)] }),
  "an undo that skips ahead": (story) =>
    Object.assign(story, { events: [...opening(1, 5), { type: "undo", plies: 2 }, ...turns(4)] }),
  "another commitment than was seen": ({ seen }) => Object.assign(seen, { commitment: hash("other") }),
  "other randomness than was given": ({ seen }) => Object.assign(seen, { entropy: "beans" }),
  "randomness for a bot": ({ game }) => Object.assign(game.seats.north, { kind: "bot" }),
})) {
  test(`${name} is caught`, () => assert.equal(check(lie).verdict, "wrong"));
}

test("a team's two throws may come in either order, but not from another turn", () => {
  const [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map((k) => {
    const bits = Number.parseInt(hash(`${secret}:maize:maize:${k}:0`)[1], 16).toString(2);
    return bits.replaceAll("0", "").length || 5;
  });
  const turn = (...values) => [
    ...values.map((value) => ({ type: "throw", throw: value })),
    { type: "move", move: { steps: values.map((value) => ({ throw: value })) } },
  ];
  const verdict = (...played) =>
    check((story) => {
      Object.assign(story.game, { dice_kind: "corn", team: {} });
      story.events = [...opening(a, b), ...played.flat()];
    }).verdict;
  assert.equal(verdict(turn(c, d), turn(e, f)), "fair");
  assert.equal(verdict(turn(d, c), turn(f, e)), "fair");
  assert.equal(verdict(turn(e, f), turn(c, d)), "wrong");
  assert.equal(verdict(turn(c, (d % 5) + 1)), "wrong");
});
