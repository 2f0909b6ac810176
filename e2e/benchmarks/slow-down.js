// Slows a whole browser, by stopping its processes for three quarters of every 12 ms.
// DevTools' throttling slows only a page's main thread, and not its Workers.

import { execFileSync } from "node:child_process";
import { isMainThread, Worker, workerData } from "node:worker_threads";

/** Returns the function that restores its speed. */
export async function slowDown(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const { id } = processInfo.find(({ type }) => type === "browser");
  // Playwright gives each browser a process group of its own.
  const group = Number(execFileSync("ps", ["-o", "pgid=", "-p", String(id)]));
  const worker = new Worker(new URL(import.meta.url), { workerData: group });
  return async () => {
    await worker.terminate();
    process.kill(-group, "SIGCONT");
  };
}

if (!isMainThread) {
  const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
  for (;;) {
    process.kill(-workerData, "SIGSTOP");
    sleep(9);
    process.kill(-workerData, "SIGCONT");
    sleep(3);
  }
}
