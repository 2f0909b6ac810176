// The page's side of a Go program in a Worker, which is asked as a server would be. See go.js.

import { Watchdog } from "./watchdog.js";

/** @typedef {{id: number, status: number, headers: Record<string, string>, body: Uint8Array<ArrayBuffer>}} Answer */

const longestSilence = 30; // seconds, until it runs

export class Program {
  /** @type {((fraction: number) => void) | undefined} hears how much of it has been downloaded */
  onProgress;
  /** @type {((wasRunning: boolean) => void) | undefined} */
  onStop;
  /** Whether it has arrived, and started. */
  running = false;
  #script;
  #name;
  #services;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Watchdog | undefined} */
  #watchdog;
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: (error: Error) => void}>} */
  #pending = new Map();
  #requests = 0;

  /**
   * @param {string} script
   * @param {string} name which the script reads
   * @param {Record<string, (...args: any[]) => unknown>} [services] what it may ask of the page; none may fail
   */
  constructor(script, name, services = {}) {
    this.#script = script;
    this.#name = name;
    this.#services = services;
  }

  /** Starts the Worker, unless there is one. After a failure the next request starts another. */
  start() {
    return this.#worker ?? this.takeOver({ worker: new Worker(this.#script, { name: this.#name }), heard: [] });
  }

  /** @param {{worker: Worker, heard: unknown[]}} started a Worker, and what it has said so far */
  takeOver({ worker, heard }) {
    worker.onerror = ({ message }) => this.stop(message);
    worker.onmessage = ({ data }) => this.#hear(worker, data);
    this.#watchdog = new Watchdog(longestSilence, () => this.stop("it did not arrive"));
    this.#worker = worker;
    for (const message of heard) this.#hear(worker, message);
    return worker;
  }

  /**
   * @param {Worker} worker
   * @param {any} message
   */
  async #hear(worker, message) {
    if (message.call) {
      const value = await this.#services[message.service](...message.args);
      worker.postMessage({ call: message.call, value }, value instanceof Uint8Array ? [value.buffer] : []);
    } else if ("arrived" in message) {
      this.#watchdog?.feed();
      this.onProgress?.(message.arrived);
    } else if (message.running) {
      this.#watchdog?.stop();
      this.running = true;
    } else if (message.stopped) {
      this.stop(message.stopped);
    } else {
      this.#pending.get(message.id)?.resolve(message);
      this.#pending.delete(message.id);
    }
  }

  /** @param {object} message which is dropped if there is no Worker */
  tell(message) {
    this.#worker?.postMessage(message);
  }

  /** @param {string} why */
  stop(why) {
    if (!this.#worker) return;
    const wasRunning = this.running;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#watchdog?.stop();
    this.#worker = undefined;
    this.running = false;
    for (const { reject } of this.#pending.values()) reject(new Error(why));
    this.#pending.clear();
    this.onStop?.(wasRunning);
  }

  /**
   * As the browser's own, but with no limit on the program's own work: a slow device is not a lost connection.
   * @param {string} path
   * @param {RequestInit} request
   */
  async fetch(path, { method = "GET", headers = {}, body: content }) {
    const body = new Uint8Array(content ? await new Response(content).arrayBuffer() : []);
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
