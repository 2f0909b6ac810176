// What tables.js needs of the page: only a page hears that it is being left, or has
// localStorage, and older browsers let no Worker start another.

import { giveUp, mayAttempt, noteFailure } from "./solver-attempts.js";

/** @import { Table } from "./tables-store.js" */

/** @typedef {"failed" | "interrupted"} Failure only the first is held against the device */

export class Solver {
  #script;
  /** @type {((outcome: ArrayBuffer | Failure) => void) | undefined} */
  #end;

  /** @param {string} script */
  constructor(script) {
    this.#script = script;
  }

  /** @param {MessageEvent<{ask: "mayAttempt" | "solve" | "giveUp", table: Table}>} event */
  async answer({ data: { ask, table }, ports: [port] }) {
    const answer = await (ask === "solve" ? this.#solve(table) : { mayAttempt, giveUp }[ask](table.size));
    port.postMessage(answer, answer instanceof ArrayBuffer ? [answer] : []);
  }

  stop() {
    this.#end?.("interrupted");
  }

  /**
   * @param {Table} table
   * @returns {Promise<ArrayBuffer | undefined> | undefined}
   */
  #solve({ rules, size }) {
    let clearNote = mayAttempt(size) ? noteFailure(size) : undefined;
    if (!clearNote) return undefined;
    // Phones kill hidden tabs for any reason, and nobody sees it.
    const noteIfSeen = () => {
      clearNote?.();
      clearNote = document.hidden ? undefined : noteFailure(size);
    };
    noteIfSeen();
    document.addEventListener("visibilitychange", noteIfSeen);
    return new Promise((resolve) => {
      const worker = new Worker(this.#script);
      this.#end = (outcome) => {
        this.#end = undefined;
        worker.onmessage = worker.onerror = null;
        worker.terminate();
        document.removeEventListener("visibilitychange", noteIfSeen);
        clearNote?.();
        if (outcome === "failed") noteFailure(size);
        resolve(outcome instanceof ArrayBuffer ? outcome : undefined);
      };
      worker.onmessage = ({ data }) => this.#end?.(data);
      worker.onerror = () => this.stop(); // its script did not arrive
      worker.postMessage(rules);
    });
  }
}
