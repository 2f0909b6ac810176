// What the class pages share.

import { pageID } from "../lib/address.js";
import { explain } from "../lib/announce.js";
import { describeRules, isTemporary } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";

/** @typedef {{id: string, name: string, rules: string, language: string, teacher: boolean, game: string | null}} Class */
/** @typedef {{id: string, name: string, token: string, made: number}} Taught */

const mostRemembered = 30;
const retryTime = 2000;

/** The class that the page's address names. */
export const classID = pageID();

/** @returns {Taught[]} the classes that this device teaches, the newest first */
export function taught() {
  return recall("classes") ?? [];
}

/**
 * Keeps a teacher's token, and reports whether the browser let it.
 * @param {Class} room
 * @param {string} token
 */
export function keep({ id, name }, token) {
  const known = taught();
  if (!known.some((room) => room.id === id)) {
    remember("classes", [{ id, name, token, made: Date.now() }, ...known].slice(0, mostRemembered));
  }
  return taught().some((room) => room.id === id);
}

/** @param {unknown} error null once all is well */
export function showProblem(error) {
  const problem = find("#problem");
  const message = error ? explain(error) : "";
  if (problem.textContent !== message) problem.textContent = message;
  problem.hidden = !message;
}

/**
 * Tries until the server answers, saying meanwhile that it does not. A refusal is thrown.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
export async function persist(request) {
  for (;;) {
    try {
      const answer = await request();
      showProblem(null);
      return answer;
    } catch (error) {
      if (!isTemporary(error)) throw error;
      showProblem(error);
      await new Promise((resolve) => setTimeout(resolve, retryTime));
    }
  }
}

/**
 * Puts a class's name in the page's heading, and returns its rule set.
 * @param {Class} room
 * @returns {Promise<{label: string, values: Record<string, string>}>}
 */
export function introduce({ name, rules }) {
  if (name) {
    find("h1").textContent = name;
    document.title = `${name} · ${document.title}`;
  }
  return persist(() => describeRules(rules));
}
