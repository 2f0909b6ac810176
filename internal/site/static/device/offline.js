// Has the site kept for use with no connection, and brings in a new version when that harms nothing.

import { t } from "../lib/i18n.js";

const status = document.querySelector("#offline-status");

/** @param {string} key */
function say(key) {
  if (status) status.textContent = t(`site.offline.${key}`);
}

/**
 * A new version waits until the home page opens with no other page beside it.
 * @param {ServiceWorkerRegistration} registration
 */
async function updateAtHome({ waiting }) {
  if (!status || !waiting) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  // The page that was just left still counts as open for a moment.
  for (let tries = 0; tries < 4; tries++) {
    waiting.postMessage("take over");
    await new Promise((resolve) => setTimeout(resolve, 400));
  }
}

/** @type {(target: EventTarget, type: string) => Promise<unknown>} */
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

/** @param {ServiceWorkerContainer} workers */
async function install(workers) {
  const before = await workers.getRegistration();
  // It may be that of another site, in a folder above.
  if (before?.active && before.scope === new URL(".", location.href).href) return updateAtHome(before); // the browser looks for an update by itself
  say("preparing");
  if (document.readyState !== "complete") await next(window, "load"); // the page itself comes first
  const { installing, waiting, active } = await workers.register("service-worker.js");
  const worker = installing ?? waiting ?? active;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("the site could not be kept");
    await next(worker, "statechange");
  }
}

/**
 * Returns once the site is kept, or cannot be. The engine waits for that, so that its
 * file is downloaded once, by the service worker, which goes on when the page is left.
 */
export async function keepOffline() {
  // Plain HTTP and some private windows have no service workers.
  if (!navigator.serviceWorker) return say("impossible");
  await install(navigator.serviceWorker).then(
    () => say("ready"),
    () => say("failed"),
  );
}
