// The static site as the tests of both builds have it: its dice can repeat, and it is spared the solving.

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { FileServer } from "./static.js";

export class TestedSite extends FileServer {
  constructor() {
    super();
    const { read } = this;
    this.read = async (name) => {
      if (name.startsWith("tables/")) return solvedTable(name.slice("tables/".length));
      if (name.endsWith("/device/solver.js")) return `(${fetchTables})(${JSON.stringify(`${this.url}tables/`)})`;
      if (name.endsWith("/device/engine.js")) return `(${acceptSeeds})();(${keepProgram})();${await read(name)}`;
      return read(name);
    };
  }
}

/** The program solves each table once for the whole run. device-tables.spec.js tests the browser's own solving. */
async function solvedTable(rules) {
  const { stdout } = await promisify(execFile)(process.env.PULUC_BIN, ["solve", "--json", "--rules", rules]);
  return readFile(JSON.parse(stdout).path);
}

/** Runs in place of the solver's Worker. */
function fetchTables(folder) {
  addEventListener("message", async ({ data: rules }) => {
    const table = await (await fetch(folder + rules, { cache: "no-store" })).arrayBuffer();
    postMessage(table, [table]);
  });
}

/** Runs before the engine. Its program is too large for a test's HTTP cache, and no service worker keeps it. */
function keepProgram() {
  self.fetch = async (file) => {
    const cache = await caches.open("program");
    return (await cache.match(file)) ?? cache.add(file).then(() => cache.match(file));
  };
}

/** Runs before the engine, whose crypto/rand reads getRandomValues. As in e2e/seeded, each size of read has a stream. */
function acceptSeeds() {
  addEventListener("message", ({ data: { seed } }) => {
    if (!seed) return;
    const streams = {};
    crypto.getRandomValues = (bytes) => {
      let state = streams[bytes.length] ?? seed * 1000 + bytes.length;
      for (let i = 0; i < bytes.length; i++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[i] = state >>> 24;
      }
      streams[bytes.length] = state;
      return bytes;
    };
  });
}

/** Runs in each page, between it and its engine, for api.js. */
export function tapEngine(seed) {
  let engine;
  let wantCoach;
  const coachWanted = new Promise((resolve) => (wantCoach = resolve));
  const [paths, asked] = [new Map(), new Map()];

  window.Worker = class extends Worker {
    constructor(script) {
      super(script);
      if (!String(script).endsWith("engine.js")) return;
      engine = this;
      this.addEventListener("message", (event) => event.isTrusted && this.#hear(event));
    }

    postMessage(message, ...rest) {
      // A table is 35 MB, so the solver hears nothing until the coach is wanted.
      if (this !== engine) return void coachWanted.then(() => super.postMessage(message, ...rest));
      if (message.path.includes("/coach/")) wantCoach();
      if (window.failNext && message.path.match(window.failNext)) {
        [sessionStorage.failed, window.failNext] = [window.failNext, undefined];
        return this.#tell({ stopped: "the test stopped it" });
      }
      paths.set(message.id, message.path);
      if (!seed || message.method !== "POST") return super.postMessage(message, ...rest);
      // Each page has a new Worker, which must not repeat the ids that the last one drew.
      localStorage.posts = Number(localStorage.posts ?? 0) + 1;
      super.postMessage({ ...message, seed: seed * 10_000 + Number(localStorage.posts) }, ...rest);
    }

    terminate() {
      if (this === engine) engine = undefined;
      super.terminate();
    }

    async #hear(event) {
      const { id, status, headers, body } = event.data;
      if (!paths.has(id) || !(asked.has(id) || window.alterAnswer)) return;
      event.stopImmediatePropagation();
      const text = new TextDecoder().decode(body);
      if (asked.has(id)) return asked.get(id)({ status, type: headers["Content-Type"], text });
      const altered = await window.alterAnswer(paths.get(id), status, text);
      this.#tell({ ...event.data, status: altered.status, body: new TextEncoder().encode(altered.text) });
    }

    #tell(data) {
      this.dispatchEvent(new MessageEvent("message", { data }));
    }
  };

  window.askEngine = async ({ path, method, headers, data }) => {
    while (!engine) await new Promise((resolve) => requestAnimationFrame(resolve));
    const id = -1 - asked.size;
    const body = new TextEncoder().encode(data);
    return new Promise((resolve) => {
      asked.set(id, resolve);
      engine.postMessage({ id, method, path, headers: Object.entries(headers), body });
    });
  };
}
