// Keeps one whole version of the site, and answers from nothing else.

/** @type {any} */
const scope = self;

/** @type {{version: string, assets: string, files: string[], hashes: Record<string, string>}} puluc-site writes this above the script. */
const site = scope.site;

const root = new URL(".", location.href).href;
// Several copies of the site can share a host.
const cachePrefix = `puluc ${root} `;
const cacheName = cachePrefix + site.version;

/** @param {string} file */
async function download(file) {
  // A host may serve a file that is half uploaded. Pages and pictures have no hash, since some hosts rewrite them.
  const response = await fetch(root + file, { cache: "no-cache", integrity: site.hashes[file] });
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  if (!file.endsWith(".html")) return response;
  const page = await response.text();
  if (!page.includes(site.assets) || !page.includes("</html>")) throw new Error(`${file} is not this version's`);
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

/**
 * The home page asks for this. Any other open page may hold a game, and keeps the old version.
 * @param {string} home its id
 */
async function takeOverIfAlone(home) {
  /** @type {{id: string, url: string}[]} */
  const pages = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.every(({ id, url }) => id === home || !url.startsWith(root))) await scope.skipWaiting();
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(takeOverIfAlone(event.source.id)));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(root)) event.respondWith(answer(event.request));
});

export {};
