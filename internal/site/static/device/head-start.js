// A game's page runs this before it has its styles and modules, so that the engine starts meanwhile.
// program.js takes the Worker over. On a first visit it must wait for the service worker instead.

if (navigator.serviceWorker?.controller) {
  const script = new URL("engine.js", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
  const worker = new Worker(script, { name: document.documentElement.lang });
  /** @type {unknown[]} */
  const heard = [];
  worker.onmessage = ({ data }) => heard.push(data);
  worker.onerror = ({ message }) => heard.push({ stopped: String(message) });
  Object.assign(self, { headStart: { worker, heard } });
}
