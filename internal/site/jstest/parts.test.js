import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf } from "../static/games/parts.js";

async function cut(bytes, encoding = "utf-8") {
  const parts = [];
  for await (const { body } of partsOf(new Blob([bytes]), 1, 400)) {
    parts.push(body && new TextDecoder(encoding).decode(await body.arrayBuffer()));
  }
  return parts;
}

const games = [
  '{Puluc person: {"id":"a"\\}}\n[Rules "standard"]\n[Position "2:.:s"]\n\n[South "María"]\n\n1. 3:S-3\n\n{slow}\n\n5:N-6\n\n',
  '{a title}\n[South "Ixq’anil"]\r\n1. 2:S-2\r\n',
  '[Rules "standard"]\n[Result "south"]\n\n',
  '[Rules "bul"]\n',
];

test("a file is cut only between its games, in any encoding", async () => {
  assert.deepEqual(await cut(games.join("")), games);
  assert.deepEqual(await cut(Buffer.from(`\ufeff${games.join("")}`, "utf16le"), "utf-16le"), games);
});

test("a long file with no games has no part to send", async () => {
  assert.deepEqual(await cut("%PDF ".repeat(100)), [undefined]);
  assert.deepEqual(await cut(""), [""]);
});
