// How the service worker gets a file into its cache: once, whole, and in a bounded time.

import { Watchdog } from "./watchdog.js";

/**
 * What puluc-site writes above the service worker's script.
 * @typedef {object} Site
 * @property {string} version
 * @property {string} assets the folder of all but the pages
 * @property {string} engine the program that plays
 * @property {Record<string, number>} sizes of every file
 * @property {Record<string, string>} hashes how a SHA-256 begins; not of pages or pictures, which some hosts rewrite
 */

/** @type {Site} */
export const site = /** @type {any} */ (self).site;

export const root = new URL(".", location.href).href;

const longestSilence = 20; // seconds

/** @type {Map<string, Download>} */
const underWay = new Map();

/**
 * Starts a file's download, or joins it.
 * @param {string} file
 * @param {string} cacheName
 * @param {boolean} afresh whatever the browser's own cache has
 */
export function download(file, cacheName, afresh = false) {
  const one = underWay.get(file) ?? new Download(file, cacheName, afresh);
  underWay.set(file, one);
  return one;
}

/** @param {string} file */
export const downloaded = (file) => underWay.get(file)?.received ?? 0;

class Download {
  received = 0;
  #file;
  #stopper = new AbortController();
  #watchdog = new Watchdog(longestSilence, () => this.#stopper.abort());

  /**
   * @param {string} file
   * @param {string} cacheName
   * @param {boolean} afresh
   */
  constructor(file, cacheName, afresh) {
    this.#file = file;
    // A page keeps its name from one version to the next.
    const cache = afresh || file.endsWith(".html") ? "reload" : "default";
    /** It is never read, so that a clone has all of it however late it is made. */
    this.response = fetch(root + file, { cache, signal: this.#stopper.signal });
    this.kept = this.#keep(cacheName).finally(() => {
      this.#watchdog.stop();
      underWay.delete(file);
    });
  }

  /** @param {string} cacheName */
  async #keep(cacheName) {
    const response = (await this.response).clone();
    if (!response.ok) throw new Error(`${this.#file}: ${response.status}`);
    const body = await this.#read(response);
    if (!(await isSound(this.#file, body))) throw new Error(`${this.#file} is not this version's`);
    // Some hosts redirect to the name without ".html", and a browser shows no page that was kept as redirected.
    const type = response.headers.get("Content-Type") ?? "";
    const cache = await caches.open(cacheName);
    await cache.put(root + this.#file, new Response(body, { headers: { "Content-Type": type } }));
  }

  /** @param {Response} response */
  async #read(response) {
    const reader = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ (response.body).getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      this.received += part.value.length;
      this.#watchdog.feed();
    }
    return new Blob(parts).arrayBuffer();
  }
}

/**
 * A host may serve a file that is half uploaded, or another version's.
 * @param {string} file
 * @param {ArrayBuffer} body
 */
async function isSound(file, body) {
  if (file.endsWith(".html")) {
    const page = new TextDecoder().decode(body);
    return page.includes(site.assets) && page.includes("</html>");
  }
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return btoa(String.fromCharCode(...hash)).startsWith(site.hashes[file] ?? "");
}
