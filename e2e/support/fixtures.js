// biome-ignore-all lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from its first parameter.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 640, height: 360 } };

async function run(server, use) {
  await server.start();
  await use(server);
  await server.remove();
}

export const test = base.extend({
  /** The server that a worker's tests share. */
  server: [({}, use) => run(new Server(), use), { scope: "worker" }],

  /** A server for one test, which it may kill and start. */
  ownServer: ({}, use) => run(new Server(), use),

  /** Plain `puluc`, for one test. */
  plainServer: ({}, use) => run(new Server({ plain: true }), use),

  baseURL: ({ server }, use) => use(server.url),

  /** What the device starts with; `test.use({ settings: {} })` gives a newcomer's. */
  settings: [{ speed: "instant" }, { option: true }],

  /** Fails a test on any console error or uncaught exception, except those given to `allow`. */
  errors: async ({}, use) => {
    const seen = [];
    const allowed = [];
    await use({ seen, allow: (pattern) => allowed.push(pattern) });
    const unexpected = seen.filter((error) => !allowed.some((pattern) => pattern.test(error)));
    expect(unexpected, "console errors").toEqual([]);
  },

  context: async ({ context, errors, settings }, use) => use(await prepare(context, errors, settings)),

  /** Opens a page on another device, which has cookies and storage of its own. */
  newDevice: async ({ browser, errors, settings }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(await prepare(await browser.newContext(options), errors, settings));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

async function prepare(context, errors, settings) {
  context.on("console", (message) => message.type() === "error" && errors.seen.push(message.text()));
  context.on("weberror", (event) => errors.seen.push(String(event.error().stack)));
  await context.addInitScript((json) => {
    if (location.protocol !== "http:" || localStorage.getItem("puluc.settings")) return;
    localStorage.setItem("puluc.settings", json);
  }, JSON.stringify(settings));
  return context;
}

/** Fails on anything that axe finds in the page as it stands. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
