import { address } from "../lib/address.js";
import { api } from "../lib/api.js";

/** @import { Query } from "../lib/address.js" */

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
   * @param {string} route
   * @param {Query} query
   * @param {Blob} [body]
   * @returns {Promise<any>}
   */
  ask(route, query, body) {
    const question = ++this.#asked;
    const current = () => question === this.#asked;
    return new Promise((resolve, reject) => {
      const attempt = async () => {
        if (!current()) return;
        const answer = await api(address(`/api/coach/${route}`, query), { body }).catch((error) => error);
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
