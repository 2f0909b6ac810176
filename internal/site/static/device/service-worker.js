// Keeps one version of the site, and answers from it. What a game needs is fetched first,
// and whatever goes missing is fetched again.

import { download, downloaded, root, site } from "./downloads.js";

/** @typedef {{page: string, words: string, rest: boolean}} Wanted a game's files in one language, and whether all others are too */

/** @type {any} */
const scope = self;

// Several copies of the site can share a host.
const cachePrefix = `puluc ${root} `;
const cacheName = cachePrefix + site.version;

const atOnce = 6; // downloads

/** @param {string} file */
const kept = (file) => caches.match(root + file, { cacheName }).catch(() => undefined);

async function missingFiles() {
  const requests = await (await caches.open(cacheName)).keys();
  const there = new Set(requests.map(({ url }) => url.slice(root.length)));
  return Object.keys(site.sizes).filter((file) => !there.has(file));
}

/** @param {string} file */
async function keepOne(file) {
  if (await kept(file)) return;
  // The browser's own cache may be what is wrong.
  await download(file, cacheName).kept.catch(() => download(file, cacheName, true).kept);
}

/**
 * Fails if any file does, but only once all have been tried.
 * @param {string[]} files
 */
async function keep(files) {
  const queue = [...files];
  /** @type {unknown[]} */
  const failures = [];
  const takeFromQueue = async () => {
    for (let file = queue.shift(); file; file = queue.shift()) {
      await keepOne(file).catch((error) => failures.push(error));
    }
  };
  await Promise.all(Array.from({ length: atOnce }, takeFromQueue));
  if (failures.length > 0) throw failures[0];
}

/**
 * Keeps what a first throw needs: the engine with its sentences, a game's page, and the files that it names.
 * @param {Wanted} wanted
 */
async function keepGame({ page, words }) {
  const keepPage = async () => {
    await keep([page]);
    const text = (await (await kept(page))?.text()) ?? "";
    await keep(Object.keys(site.sizes).filter((file) => file.startsWith(site.assets) && text.includes(file)));
  };
  await Promise.all([keep([site.engine, words]), keepPage()]);
}

/** @type {Promise<void> | undefined} */
let working;

/**
 * Fetches what a page asks for, and tells it how things stand, now and afterwards.
 * @param {{postMessage: (standing: object) => void}} page
 * @param {Wanted} wanted
 */
async function fill(page, wanted) {
  try {
    const missing = await missingFiles();
    page.postMessage(standing(missing));
    if (working || missing.length === 0) return;
    if (missing.includes(site.engine)) working = keepGame(wanted);
    else if (wanted.rest) working = keep(missing);
    else return;
    await working.finally(() => {
      working = undefined;
    });
    page.postMessage(standing(await missingFiles()));
  } catch {
    page.postMessage({ state: "failed" });
  }
}

/** @param {string[]} missing */
function standing(missing) {
  const all = Object.values(site.sizes).reduce((sum, size) => sum + size);
  const toCome = missing.reduce((sum, file) => sum + site.sizes[file] - downloaded(file), 0);
  return { state: missing.length > 0 ? "preparing" : "ready", kept: 1 - toCome / all };
}

/**
 * The first version starts with nothing, so that play waits for nothing else. A later one must be
 * whole: if any file fails, the version before stays, and the browser tries again at a later visit.
 * @param {{addRoutes?: (routes: object[]) => Promise<void>}} event
 */
async function install(event) {
  // A browser that takes a page's many small files from the cache by itself starts the page sooner.
  const route = (/** @type {string} */ ending) => ({
    condition: { urlPattern: site.assets + ending },
    source: { cacheName },
  });
  await event.addRoutes?.(["*.css", "*.js"].map(route)).catch(() => {});
  if (scope.registration.active) await keep(await missingFiles());
}

async function activate() {
  // go.js keeps the programs unpacked, in a cache that is named after their folder.
  const ours = (await caches.keys()).filter(
    (name) => name.startsWith(cachePrefix) || name.startsWith(`puluc ${root}static/`),
  );
  const old = ours.filter((name) => name !== cacheName && !name.includes(site.assets));
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event */
async function answer(event) {
  const name = event.request.url.slice(root.length).replace(/[?#].*/, "") || "index.html";
  const file = [name, `${name}.html`].find((file) => file in site.sizes);
  const response = file && (await kept(file));
  if (response) return response;
  if (!file || !/\.(bin|json)$/.test(file)) return fetch(event.request);
  // A program and its sentences are downloaded once, for all the pages that want them, even if those are left.
  const shared = download(file, cacheName);
  event.waitUntil(shared.kept.catch(() => {}));
  return (await shared.response).clone();
}

/**
 * The home page asks for this. Any other open page may hold a game, and keeps the old version.
 * @param {string} home its id
 */
async function takeOverIfAlone(home) {
  /** @type {{id: string, url: string}[]} */
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.every(({ id, url }) => id === home || !url.startsWith(root))) await scope.skipWaiting();
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install(event)));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener("message", (/** @type {any} */ event) => {
  event.waitUntil(event.data === "take over" ? takeOverIfAlone(event.source.id) : fill(event.source, event.data));
});
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event));
});
