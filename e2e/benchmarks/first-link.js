// Measures a friend's first link on a slow line, in Chromium. See docs/measurements.md.
//
//   node e2e/benchmarks/first-link.js [RUNS]

import { launch, measure, newFolder, runs } from "./bench.js";
import { SlowHost } from "./slow-host.js";

const invitation = "1kjA128QcfvMme79yPY6rPYLtUJOz7o0b14FBG0A0";
const host = new SlowHost({ bitsASecond: 1.6e6, roundTrip: 150 });

async function openLink() {
  const context = await launch(newFolder());
  const page = await context.newPage();
  page.setDefaultTimeout(0);
  const start = performance.now();
  const timeOf = async (selector) => {
    await page.waitForSelector(selector);
    return ((performance.now() - start) / 1000).toFixed(1);
  };
  await page.goto(`${host.url}#${invitation}`, { waitUntil: "commit" });
  console.log(`A board: ${await timeOf(".opening .bead")} s. The friend's game: ${await timeOf("#play")} s`);
  await context.close();
}

await measure(host, async () => {
  host.compress();
  for (let run = 0; run < runs; run++) await openLink();
});
