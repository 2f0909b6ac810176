// The page's side of the engine: a Worker that is asked as a server would be.

import { Solver } from "./solver-client.js";

/** @typedef {{id: number, status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>, stopped?: string}} Answer */

export class Engine {
  #script;
  #solver;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  #requests = 0;

  /** @param {string} script */
  constructor(script) {
    this.#script = script;
    this.#solver = new Solver(new URL("solver.js", new URL(script, location.href)).href);
  }

  /** Starts the Worker, unless it is running. After a failure the next request starts another. */
  start() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(this.#script);
    this.#worker.onerror = ({ message }) => this.stop(message);
    this.#worker.onmessage = (event) => {
      if (event.data.ask) return this.#solver.answer(event);
      /** @type {Answer} */
      const data = event.data;
      if (data.stopped) return this.stop(data.stopped);
      this.#pending.get(data.id)?.resolve(data);
      this.#pending.delete(data.id);
    };
    return this.#worker;
  }

  /** @param {string} why */
  stop(why) {
    this.#solver.stop();
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(new Error(why));
    this.#pending.clear();
  }

  /**
   * As the browser's own, but with no time limit: a slow device is not a lost connection.
   * @param {string} path
   * @param {RequestInit} request
   */
  async fetch(path, { method = "GET", headers = {}, body: content }) {
    const body = new Uint8Array(await new Response(content).arrayBuffer());
    const id = ++this.#requests;
    /** @type {Answer} */
    const answer = await new Promise((resolve, reject) => {
      this.#pending.set(id, { resolve, reject });
      this.start().postMessage({ id, method, path, headers: Object.entries(headers), body });
    });
    const { status } = answer;
    return new Response(status === 204 ? null : answer.body, { status, headers: answer.headers });
  }
}
