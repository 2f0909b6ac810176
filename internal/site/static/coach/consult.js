import { api } from "../lib/api.js";

const askAgainAfter = 500; // ms; the server has already waited a while

/** @typedef {Record<string, string | number | null | undefined>} Query */

/**
 * Builds an address, leaving out what is not set and keeping the notation legible.
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query) {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  const search = String(new URLSearchParams(pairs)).replace(/%(2C|3A|3D)/g, decodeURIComponent);
  return search ? `${path}?${search}` : path;
}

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
