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
function updateAtHome({ waiting, active }) {
  if (!status || !waiting || !active) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}

/** @param {() => Promise<unknown>} loadEngine goes first, so that its file is not fetched twice at once */
export async function keepOffline(loadEngine) {
  // Plain HTTP and some private windows have no service workers.
  if (!navigator.serviceWorker) return say("impossible");
  try {
    const before = await navigator.serviceWorker.getRegistration();
    if (before) updateAtHome(before);
    say(before?.active ? "ready" : "preparing");
    if (!before?.active) await loadEngine();
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) say("failed");
    });
    await navigator.serviceWorker.ready;
    say("ready");
  } catch {
    say(navigator.serviceWorker.controller ? "ready" : "failed");
  }
}
