// Keeps one whole version of the site, and answers from nothing else.

/** @type {any} */
const scope = self;

/** @type {{version: string, assets: string, files: string[]}} puluc-site writes this above the script. */
const site = scope.site;

const root = new URL(".", location.href).href;
// Several copies of the site can share a host.
const cachePrefix = `puluc ${root} `;
const cacheName = cachePrefix + site.version;

/** @param {string} file */
async function download(file) {
  // An asset's name changes with its contents, so any copy that the browser has is good. A page's does not.
  const response = await fetch(root + file, { cache: file.startsWith(site.assets) ? "force-cache" : "no-cache" });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  if (!file.endsWith(".html")) return response;
  const page = await response.text();
  if (!page.includes(site.assets)) throw new Error(`${file} is of another version`);
  // Some hosts redirect to the name without ".html", and a browser shows no page that was kept as redirected.
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** If any file fails, the version before stays, and the browser tries again at a later visit. */
async function install() {
  const cache = await caches.open(cacheName);
  await Promise.all(site.files.map(async (file) => cache.put(root + file, await download(file))));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const name = request.url.slice(root.length).replace(/[?#].*/, "") || "index.html";
  const file = [name, `${name}.html`].find((file) => site.files.includes(file));
  return (file && (await caches.match(root + file, { cacheName }))) || fetch(request);
}

/** The home page asks for this. Any other open page may hold a game, and keeps the old version. */
async function takeOverIfAlone() {
  /** @type {{url: string}[]} */
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(root)).length <= 1) await scope.skipWaiting();
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone()));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event.request));
});

export {};
