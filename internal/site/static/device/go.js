// A Worker's side of program.js: it starts a Go program, whose files lie beside its script.

import { Unpacker } from "./unpack.js";

/** @type {any} puluc-site puts Go's loader and `program`, the file's name and size, above the script. */
export const scope = self;

/** @type {Map<number, (value: unknown) => void>} */
const asked = new Map();
let asks = 0;

/**
 * Has the page run one of its services, none of which fails.
 * @param {string} service
 * @param {unknown[]} args a byte array among them is given away
 */
export function ask(service, ...args) {
  const call = ++asks;
  const given = args.flatMap((arg) => (arg instanceof Uint8Array ? [arg.buffer] : []));
  scope.postMessage({ call, service, args }, given);
  return new Promise((resolve) => asked.set(call, resolve));
}

scope.ask = ask;

/** @type {Promise<(request: unknown) => void>} A program that takes requests hands over what posts each answer. */
const handler = new Promise((resolve) => {
  scope.serve = resolve;
});

addEventListener("message", async ({ data }) => {
  if (data.path) return (await handler)(data);
  asked.get(data.call)?.(data.value);
  asked.delete(data.call);
});

/** Gives the program its sentences, in the language after which the Worker is named. */
export async function loadWords() {
  scope.words = await (await load(`words.${self.name}.json`)).json();
}

/**
 * Returns only when the program ends. However it does, the page hears of it.
 * @param {Promise<unknown> | undefined} prepared what must come first, besides the program itself
 * @param {string[]} args
 */
export async function runGo(prepared, ...args) {
  try {
    const go = new scope.Go();
    go.argv.push(...args);
    const [{ instance }] = await Promise.all([instantiate(go.importObject), prepared]);
    scope.postMessage({ running: true });
    await go.run(instance);
    scope.postMessage({ stopped: "the program ended" });
  } catch (error) {
    scope.postMessage({ stopped: String(error) });
  }
}

/** @param {WebAssembly.Imports} imports */
async function instantiate(imports) {
  const unpacked = `${scope.program.file}.wasm`;
  const kept = await fromCache(unpacked);
  if (kept) return WebAssembly.instantiateStreaming(kept, imports);
  scope.postMessage({ arrived: 0 });
  const program = await unpack(await load(scope.program.file));
  const response = new Response(program, { headers: { "Content-Type": "application/wasm" } });
  // The service worker removes this cache along with its own. Without it, the next page only starts later.
  const keeping = self.caches
    ?.open(`puluc ${new URL(".", location.href)}`)
    .then((cache) => cache.put(unpacked, response));
  return (await Promise.all([WebAssembly.instantiate(program, imports), keeping?.catch(() => {})]))[0];
}

/**
 * An address holds its file's version, so any cache will do. Plain HTTP has none.
 * @param {string} file
 */
function fromCache(file) {
  return self.caches?.match(file).catch(() => undefined);
}

/** @param {string} file */
async function load(file) {
  const response = (await fromCache(file)) ?? (await fetch(file));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return response;
}

/** @param {Response} response */
async function unpack(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const unpacker = new Unpacker(scope.program.size);
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    unpacker.add(part.value);
    scope.postMessage({ arrived: unpacker.received / scope.program.size });
  }
  return unpacker.finish();
}
