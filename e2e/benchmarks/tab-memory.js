// Measures the process of a tab that solves, stores and loads the standard table, on Linux. See docs/measurements.md.
//
//   node e2e/benchmarks/tab-memory.js [RUNS]

import { readFileSync } from "node:fs";
import { FileServer } from "../support/static.js";
import { WebKit } from "../support/webkit.js";
import { hasExactHint, isKept, launch, measure, newFolder, renderers, runs, until } from "./bench.js";

const server = new FileServer();

/** Returns the greatest of some processes' figures in /proc, in MB. */
function megabytes(processes, field) {
  const read = (id) => readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1];
  return Math.round((Math.max(...processes.map(read)) * 1024) / 1e6);
}

async function firstGame(name, page, listProcesses) {
  await page.goto(server.url);
  await until(page, isKept);
  const atHome = megabytes(await listProcesses(), "VmRSS");
  await page.click('[data-mode="computer"]');
  await until(page, () => document.querySelector("#game"));
  const processes = await listProcesses();
  let own = 0;
  const sampler = setInterval(() => (own = Math.max(own, megabytes(processes, "RssAnon"))), 20);
  await until(page, hasExactHint);
  clearInterval(sampler);
  const peak = megabytes(processes, "VmHWM");
  console.log(`${name}: ${atHome} MB at home, and ${peak} MB at most. Without the browser's own files, ${own} MB`);
}

async function inChromium() {
  const context = await launch(newFolder());
  const list = async () => (await renderers(context.browser())).map(({ id }) => id);
  await firstGame("Chromium", await context.newPage(), list).finally(() => context.close());
}

async function inWebKit() {
  const webKit = new WebKit();
  await webKit.start();
  await firstGame("WebKit", webKit, () => webKit.processes("WebKitWebProcess")).finally(() => webKit.remove());
}

await measure(server, async () => {
  for (const browser of [inChromium, inWebKit]) for (let run = 0; run < runs; run++) await browser();
});
