import { defineConfig } from "@playwright/test";
import { long } from "./e2e/support/long.js";
import { onPath } from "./e2e/support/programs.js";

// PULUC_CHROMIUM names the browser; else one on the PATH is used, else Playwright's own.
// The headless shell comes first because it opens pages faster.
const chromium =
  process.env.PULUC_CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");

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

// An engine lives for a second or two in a test, which does not repay optimising it.
const briefEngine = { launchOptions: launch("--js-flags=--liftoff-only --wasm-lazy-validation") };

// What only the static site does, such as working offline. These tests start their own file servers.
const deviceOnly = "device-*.spec.js";
const otherBrowsers = ["other-browsers.spec.js", "webkit-*.spec.js"];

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
  grepInvert: long ? [] : /@long/,
  projects: [
    { name: "others", testMatch: otherBrowsers },
    { name: "device", testMatch: deviceOnly, use: long ? {} : briefEngine },
    { name: "served", testIgnore: [deviceOnly, ...otherBrowsers] },
    {
      name: "static",
      testIgnore: [deviceOnly, ...otherBrowsers],
      // The pages' own code is the same in both builds, so the short form repeats only what differs.
      grep: long ? /./ : /@both/,
      grepInvert: long ? /@server/ : /@server|@long/,
      use: briefEngine,
    },
  ],
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: launch(),
  },
});
