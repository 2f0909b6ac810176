import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// PULUC_CHROMIUM names the browser; else one on the PATH is used, else Playwright's own.
// The headless shell comes first because it opens pages faster.
const chromium =
  process.env.PULUC_CHROMIUM ??
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const launch = (...more) => ({
  executablePath: chromium,
  // lan.test is loopback under a name, which the browser trusts as little as a classroom's network.
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP lan.test 127.0.0.1",
    ...more,
  ],
});

// What only the static site does, such as working offline. These tests start their own file servers.
const deviceOnly = "device-*.spec.js";

// These try the pages' own code, which is the same in both builds, so the short form runs them once.
const aboutThePage = ["analysis", "dice", "faults", "kept", "learn", "table", "taps", "ways-on"].map(
  (name) => `e2e/${name}.spec.js`,
);

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/build.js",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  // These only bound a failure, so they are long enough for a busy machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  projects: [
    { name: "served", testIgnore: deviceOnly },
    {
      name: "static",
      testIgnore: process.env.PULUC_LONG ? deviceOnly : [deviceOnly, ...aboutThePage],
      grepInvert: process.env.PULUC_LONG ? /@server/ : /@server|@sweep/,
      // An engine lives for a second or two here, which does not repay optimising it.
      use: { launchOptions: launch("--js-flags=--liftoff-only --wasm-lazy-validation") },
    },
    { name: "device", testMatch: deviceOnly },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: launch(),
  },
});
