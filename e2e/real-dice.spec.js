// Typing in real dice, and mending a wrong throw, by touch.

import { expect, expectAccessible, phone, test } from "./support/fixtures.js";
import { expectClearOf, fromServer, openGame, settled, start } from "./support/game.js";
import { tapAnew } from "./support/time.js";

test.use(phone);

async function tap(page, ...names) {
  for (const name of names) {
    await tapAnew(page.getByRole("button", { name: String(name), exact: true }));
    await settled(page);
  }
}

test("the opening explains itself, and each of its throws can be changed", async ({ page }) => {
  await openGame(page, { real_dice: true });
  await expect(page.locator("#panel")).toContainText("the higher throw starts. If they are equal, both throw again.");
  await expect(page.locator("#values")).toContainText("A 6 is thrown again.");
  await expectAccessible(page);
  await tap(page, 3, 3);
  await page.reload();
  await expect(page.locator("#panel b")).toHaveText(["3", "3"]);
  await expectClearOf(page.locator("#panel"), "#undo", "#values");
  await tap(page, 1, 2);
  await expect(page.locator("#prompt")).toHaveText("What does North throw?");
  await tap(page, "Change throw");
  await expect(page.locator("#panel b")).toHaveText(["1", ""]);
  await tap(page, "Change throw", 5, 2);
  await expect(page.locator("#prompt")).toHaveText("What does South throw?");
  await expect(page.locator("#opening")).toHaveText("Opening throws: 3–3 5–2");
});

test("kernels say how no marks count", async ({ page }) => {
  await openGame(page, { real_dice: true, rules: "bul" });
  await expect(page.locator("#values")).toContainText("No marks is 5.");
});

test("one button goes back through throws, the bot's reply and moves", async ({ page }) => {
  await openGame(page, { real_dice: true, north: "easy", position: start });
  await tap(page, 4, "Change throw", 2);
  await page.locator('[data-move="S-2"]').tap();
  await expect(page.locator("#undo")).toHaveText("Undo");
  await tap(page, 5);
  await expect(page.locator("#moves li")).toHaveCount(2);
  await tap(page, "Change throw");
  await expect(page.locator("#moves li")).toHaveCount(1);
  expect(await fromServer(page)).toMatchObject({ turn: "north", throw: null, assisted: [] });
  await tap(page, "Undo");
  expect(await fromServer(page)).toMatchObject({ position: start, throw: 2, assisted: ["undo"] });
});

test("a throw can be changed after the pass that it caused", async ({ page }) => {
  await openGame(page, { real_dice: true, position: "0:.,sn,.,.,.,.,.,.,.,.:2:s" });
  await tap(page, 3);
  await expect(page.locator("#passed")).toBeVisible();
  await tap(page, "Change throw", 2);
  await expect(page.locator("#passed")).toBeHidden();
  await expect(page.locator('[data-move="2-S"]')).toBeVisible();
});

test("a throw can be changed after it lost the game", async ({ page }) => {
  await openGame(page, { real_dice: true, north: "easy", position: "0:.,.,.,.,.,s,.,.,.,.:2:n" });
  await tap(page, 5);
  await page.locator("#panel").getByRole("button", { name: "Change throw" }).tap();
  await expect(page.locator("#panel")).toBeHidden();
  await tap(page, 1);
  await expect(page.locator("#prompt")).toHaveText("What did you throw?");
});
