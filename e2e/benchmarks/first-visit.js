// Measures a first visit on a slow line, in Chromium. See docs/measurements.md.
//
//   node e2e/benchmarks/first-visit.js [RUNS]

import { isKept, launch, measure, newFolder, runs, until } from "./bench.js";
import { SlowHost } from "./slow-host.js";

const host = new SlowHost({ bitsASecond: 1.6e6, roundTrip: 150 });

async function visit() {
  const context = await launch(newFolder());
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  const [start, before] = [performance.now(), host.bytes];
  const now = () =>
    `${((performance.now() - start) / 1000).toFixed(1)} s, ${((host.bytes - before) / 1e6).toFixed(2)} MB`;
  await page.goto(host.url, { waitUntil: "domcontentloaded" });
  const home = now();
  await page.getByRole("button", { name: "Two players" }).click();
  await page.waitForURL(/game\.html/, { waitUntil: "commit" });
  await page.waitForFunction(() => document.querySelector(".both-players, [data-state=throwing]"));
  const opening = now();
  await page.waitForFunction(() => document.querySelector("[data-state=throwing], [data-state=moving]"));
  const turn = now();
  await page.goto(host.url);
  await until(page, isKept);
  console.log(`The home page: ${home}. The opening throw: ${opening}. The first turn: ${turn}. All kept: ${now()}`);
  await context.close();
}

await measure(host, async () => {
  host.compress();
  for (let run = 0; run < runs; run++) await visit();
});
