// What is tapped is what is played, and nothing is taken back without a word.

import { expect, expectAccessible, phone, test } from "./support/fixtures.js";
import { by, enterThrow, fromServer, openGame, settled, step } from "./support/game.js";
import { tapAnew } from "./support/time.js";

test.use(phone);

async function tapMiddleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  await locator.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test("a tap on the ring in the base carries the stack home, though beads wait there", async ({ page }) => {
  // The first's beads are blocked by the stack itself, and the second's could enter.
  for (const [rules, position, value, move] of [
    ["standard", "3:.,.,sn,.,.,.,.,.,.,.:4:s", 3, "3-S"],
    ["bul", "3:.,sn,.,.,.,.,.,.,.:4:s", 4, "2-S"],
  ]) {
    await openGame(page, { real_dice: true, rules, position });
    await enterThrow(page, value);
    await tapMiddleOf(page.locator(".landing.beside-beads"));
    await expect(page.locator("#moves li")).toContainText([move]);
  }
});

test.describe("on a shared tablet", () => {
  test.use({ seed: 1 });

  test("an undo past other people's turns asks first, and says how far it went @long", async ({ page }) => {
    await openGame(page, {
      rules: "scorpion,players=2,rows=19,beads=2",
      position: "1,1:S1>6,S2>5,N1>4,N2>8:1,1:0-0:S1",
    });
    let game;
    do {
      expect(await step(page, by.touch), "the game ended first").toBe(true);
      await settled(page);
      game = await fromServer(page);
    } while (!(game.undoes > 2));

    await tapAnew(page.locator("#undo"));
    await expect(page.getByRole("dialog")).toContainText(`Go back ${game.undoes} moves?`);
    await expectAccessible(page);
    await tapAnew(page.getByRole("button", { name: "Cancel" }));
    expect((await fromServer(page)).version).toBe(game.version);

    await tapAnew(page.locator("#undo"));
    await tapAnew(page.getByRole("button", { name: "Go back" }));
    await expect(page.locator(".choice").first()).toBeVisible();
    await expect(page.locator("#passed:visible")).toContainText(`The game goes back ${game.undoes} moves.`);
  });
});
