import assert from "node:assert/strict";
import { test } from "node:test";
import { Feed } from "../static/game/feed.js";

const failure = (status, code) => Object.assign(new Error(code), { status, problem: { code } });
const answered = () => new Promise(setImmediate);

/** A game that has one event for each version. */
class FakeServer {
  version = 1;
  sockets = [];
  requests = 0;
  /** Each ends a request that is waiting for news. */
  waits = [];
  /** What requests for events fail with, if anything. */
  failure;

  update(after) {
    const events = Array.from({ length: this.version - after }, (_, i) => ({ version: after + i + 1 }));
    return { type: "update", game: { version: this.version, revision: this.version }, events };
  }

  async events(after, revision) {
    this.requests++;
    if (revision === this.version) await new Promise((resolve) => this.waits.push(resolve));
    if (this.failure) throw this.failure;
    return this.update(after);
  }

  async act() {
    this.version++;
    return this.update(0).game;
  }

  socket(after) {
    const socket = { after, open: true, close: () => Object.assign(socket, { open: false }) };
    this.sockets.push(socket);
    return socket;
  }

  send(message) {
    this.sockets.at(-1).onmessage({ data: JSON.stringify(message) });
  }
}

/** Connects a feed, with a clock that only `wait` moves. */
async function connect(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(Math, "random", () => 0.5);
  const server = new FakeServer();
  const heard = { events: [], version: 0, reached: undefined, gone: false };
  const feed = new Feed(server, {
    update(game, events) {
      heard.version = game.version;
      heard.events.push(...events.map(({ version }) => version));
    },
    connection: (reached) => Object.assign(heard, { reached }),
    gone: () => Object.assign(heard, { gone: true }),
  });
  await feed.connect();
  const wait = async (ms) => {
    for (let passed = 0; passed < ms; passed += 100) {
      t.mock.timers.tick(100);
      await answered();
    }
  };
  return { server, feed, heard, wait };
}

const openSockets = (server) => server.sockets.filter(({ open }) => open).map(({ after }) => after);

test("it catches up, and then listens from there", async (t) => {
  const { server, heard } = await connect(t);
  assert.deepEqual(openSockets(server), [1]);
  server.version = 3;
  server.send(server.update(1));
  assert.deepEqual(heard, { events: [1, 2, 3], version: 3, reached: true, gone: false });
});

test("news that comes both ways is heard once, and old news not at all", async (t) => {
  const { server, feed, heard } = await connect(t);
  await feed.act({});
  assert.deepEqual(heard.events, [1, 2]);
  const late = server.update(1);
  server.send(late);
  await feed.act({});
  server.send(late);
  assert.deepEqual([heard.events, heard.version], [[1, 2, 3], 3]);
});

test("a lost server is tried less and less often, and nothing is missed", async (t) => {
  const { server, heard, wait } = await connect(t);
  server.send({ type: "ping" });
  Object.assign(server, { failure: failure(0), requests: 0, version: 4 });
  server.sockets[0].onclose();
  await wait(2100);
  assert.deepEqual([heard.reached, server.requests], [false, 3]);
  await wait(2400 + 10 * 4000);
  assert.equal(server.requests, 14);
  server.failure = undefined;
  await wait(4000);
  assert.deepEqual([heard.reached, heard.events, openSockets(server)], [true, [1, 2, 3, 4], [4]]);
});

test("a socket is kept while the server pings, and replaced when it falls silent", async (t) => {
  const { server, wait } = await connect(t);
  for (let pings = 0; pings < 4; pings++) {
    await wait(15_000);
    server.send({ type: "ping" });
  }
  assert.equal(server.sockets.length, 1);
  await wait(35_000);
  assert.deepEqual([server.sockets.length, openSockets(server).length], [2, 1]);
});

for (const [name, block] of Object.entries({ refused: (socket) => socket.onclose(), "left hanging": () => {} })) {
  test(`while sockets are ${name}, one request always waits for news`, async (t) => {
    const { server, heard, wait } = await connect(t);
    for (let version = 2; version < 5; version++) {
      block(server.sockets.at(-1));
      await wait(2000);
      assert.equal(server.waits.length, 1);
      server.version = version;
      server.waits.pop()();
      await answered();
      assert.deepEqual([heard.version, server.waits.length], [version, 1]);
    }
    server.send({ type: "ping" });
    server.waits.pop()();
    await wait(2000);
    assert.equal(server.waits.length, 0);
  });
}

test("a check replaces only a socket that has missed something", async (t) => {
  const { server, feed, heard } = await connect(t);
  await feed.check();
  await answered();
  assert.equal(server.sockets.length, 1);
  server.version++;
  await feed.check();
  await answered();
  assert.deepEqual([heard.events, openSockets(server)], [[1, 2], [2]]);
});

test("connecting twice at once leaves one socket", async (t) => {
  const { server, feed } = await connect(t);
  await Promise.all([feed.connect(), feed.connect()]);
  assert.equal(openSockets(server).length, 1);
});

test("a failed action is reported unless it only came too late, and the page catches up", async (t) => {
  const { server, feed, heard } = await connect(t);
  const failWith = (error) => {
    server.version++;
    server.act = () => Promise.reject(error);
    return feed.act({});
  };
  await failWith(failure(409, "stale_version"));
  await assert.rejects(failWith(failure(0, "lost")), /lost/);
  await answered();
  assert.deepEqual(heard.events, [1, 2, 3]);
});

for (const [name, remove] of Object.entries({
  "a message": (server) => server.send({ type: "gone" }),
  "a 404": (server) => Object.assign(server, { failure: failure(404) }).sockets[0].onclose(),
})) {
  test(`${name} says that the game is gone, and nothing more is asked`, async (t) => {
    const { server, heard, wait } = await connect(t);
    remove(server);
    await wait(1000);
    const { requests } = server;
    await wait(60_000);
    assert.deepEqual([heard.gone, server.requests, openSockets(server)], [true, requests, []]);
  });
}
