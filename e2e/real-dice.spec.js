// Typing in real dice, and mending a wrong throw, by touch.

import { expect, expectAccessible, phone, test } from "./support/fixtures.js";
import { eventsOfType, expectClearOf, fromServer, openGame, settled, start } from "./support/game.js";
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
  const position = "4:s,.,.,.,.,.,.,.,.,.:5:s";
  await openGame(page, { real_dice: true, north: "easy", position });
  await tap(page, 4, "Change throw", 2);
  await page.locator('[data-move="S-2"]').tap();
  await expect(page.locator("#undo")).toHaveText("Undo");
  await tap(page, 5);
  await expect(page.locator("#moves li")).toHaveCount(2);
  await tap(page, "Change throw");
  await expect(page.locator("#moves li")).toHaveCount(1);
  expect(await fromServer(page)).toMatchObject({ turn: "north", throw: null, assisted: [] });
  await tap(page, "Undo");
  expect(await fromServer(page)).toMatchObject({ position, throw: 2, assisted: ["undo"] });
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

test.describe("with Move for me", () => {
  test.use({ settings: { speed: "instant", autoMove: true } });

  test("a throw that it has played is changed in one tap, and is no help", async ({ page }) => {
    await openGame(page, { real_dice: true, north: "easy", position: start });
    await tap(page, 4);
    await expect(page.locator("#moves li")).toHaveCount(1);
    await settled(page);
    await expect(page.locator("#undo use")).toHaveAttribute("href", "#icon-correct");
    expect((await page.locator("#undo span").boundingBox()).width).toBeGreaterThan(40);
    await tap(page, "Change throw");
    expect(await fromServer(page)).toMatchObject({ position: start, throw: null, assisted: [] });
  });
});

test.describe("in a team game", () => {
  const rules = "scorpion,players=2,rows=19,beads=2";
  const position = "1,2:S1>6,N1>4:1,2:0-0:S1";
  const value = (page, name) => page.locator("#values").getByRole("button", { name: String(name) });

  /** Keeps the page's next action from the server, until the function that it returns is called. */
  async function holdAction(page) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/actions*", async (route) => route[await released](), { times: 1 });
    return release;
  }

  test("the first throw shows, and the second may come before it is stored @server", async ({ page, errors }) => {
    errors.allow(/ERR_FAILED/);
    await openGame(page, { rules, position, real_dice: true });
    const lose = await holdAction(page);
    await value(page, 3).tap();
    await value(page, 1).tap();
    lose("abort");
    await expect(page.locator(".toast")).toBeVisible();
    await settled(page);
    expect(await eventsOfType(page, "throw"), "the second stood in for the lost first").toEqual([]);

    await page.reload();
    await tap(page, 4);
    await expect(page.locator("#prompt")).toHaveText("South 1, your second throw?");
    await expect(page.locator(".slots > *")).toHaveText(["4", ""]);
    await expectAccessible(page);
    await tap(page, "Change throw");

    const pass = await holdAction(page);
    await value(page, 2).dblclick();
    pass("continue");
    await expect(page.locator(".choice").first()).toBeVisible();
    expect((await fromServer(page)).team.throws).toEqual([2, 2]);
  });
});
