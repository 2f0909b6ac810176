// Browsers as old as docs/browser.md allows, and older ones. Chromium stands in for them, with things taken away.

import { expect, phone, test } from "./support/fixtures.js";
import { by, expectEnding, expectNoScrolling, openGame, playToEnd } from "./support/game.js";

test.use({ ...phone, seed: 1 });

test("the oldest browsers play a whole game on a board that fills the screen", async ({ page }) => {
  await page.addInitScript(() => {
    const newer = [
      [window, "structuredClone"],
      [AbortSignal, "timeout", "any"],
      [Object, "hasOwn", "groupBy"],
      [Array.prototype, "findLast", "findLastIndex", "toSorted", "toReversed", "with"],
      [Promise, "withResolvers"],
    ];
    for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
  });
  await page.route("**/*.css", async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/css", body: css.replace(/\d([dsl]v[hw]|cqw)\b/g, "$&?") });
  });
  await openGame(page, { rules: "standard,rows=6,beads=1", north: "easy" });
  await expect(page.locator("#too-old")).toBeHidden();
  expect((await page.locator("#board").boundingBox()).height).toBeGreaterThan(380);
  await expectNoScrolling(page);
  await playToEnd(page, by.touch);
  await expectEnding(page);
});

for (const [lacking, remove] of Object.entries({
  dialogs: () => delete window.HTMLDialogElement,
  "Array.at": () => delete Array.prototype.at,
})) {
  test(`a browser without ${lacking} or modules is told that it is too old`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.route(/\.js$/, (route) =>
      /(too-old|preferences)\.js$/.test(route.request().url())
        ? route.continue()
        : route.fulfill({ contentType: "text/javascript", body: "" }),
    );
    for (const [path, words] of [
      ["/?lang=en", "This browser is too old"],
      ["/g/any?lang=es", "Este navegador es demasiado antiguo"],
      ["/rules?lang=fr", "Ce navigateur est trop ancien"],
    ]) {
      await page.goto(path);
      await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
    }
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  });
}
