// Starts the Go program in a Worker. Its files lie beside the Worker's script.

/** @type {any} Go's loader adds to the Worker's scope, and the program reads from it. */
export const scope = self;

/**
 * Returns only when the program ends.
 * @param {string[]} args
 */
export async function runGo(...args) {
  scope.importScripts("wasm_exec.js");
  const go = new scope.Go();
  go.argv.push(...args);
  const response = await fetch("puluc.wasm");
  // Streaming lets the browser keep the compiled code, but not every host sends the type that it needs.
  const { instance } =
    response.headers.get("Content-Type") === "application/wasm"
      ? await WebAssembly.instantiateStreaming(response, go.importObject)
      : await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  await go.run(instance);
}
