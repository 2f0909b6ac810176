import { api } from "../lib/api.js";

/** @import { Routes, Solving } from "#api" */
/** @import { Given } from "../lib/api.js" */

const askAgainAfter = 500; // ms; the server has already waited a while

/**
 * Asks the coach one thing at a time: a new question overtakes the last, whose
 * promise then never settles.
 */
export class Consultant {
  #asked = 0;
  #onWait;

  /** @param {(note: string) => void} onWait hears why an answer is slow, and "" once it is not */
  constructor(onWait = () => {}) {
    this.#onWait = onWait;
  }

  /**
   * @template {Extract<keyof Routes, `${string} /api/coach/${string}`>} R
   * @param {R} route
   * @param {Given<R>} given as for api
   * @returns {Promise<Exclude<Routes[R]["answer"], Solving>>}
   */
  ask(route, ...given) {
    const question = ++this.#asked;
    const current = () => question === this.#asked;
    return new Promise((resolve, reject) => {
      const attempt = async () => {
        if (!current()) return;
        const answer = await api(route, ...given).catch((error) => error);
        if (!current()) return;
        this.#onWait(answer.solving ? answer.detail : "");
        if (answer.solving) setTimeout(attempt, askAgainAfter);
        else (answer instanceof Error ? reject : resolve)(answer);
      };
      attempt();
    });
  }

  /** Drops the question in hand. */
  forget() {
    this.#asked++;
    this.#onWait("");
  }
}
