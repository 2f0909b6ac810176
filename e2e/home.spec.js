import { address } from "./support/builds.js";
import { expect, expectAccessible, phone, test } from "./support/fixtures.js";
import { by, openGame, step } from "./support/game.js";

test.use(phone);

test("an inviter is asked for a name once, and the friend reads it @server", async ({ page, newDevice }) => {
  await page.goto("/");
  await page.getByRole("button", { name: "Invite a friend" }).tap();
  await page.getByRole("textbox", { name: "Your name" }).fill("Ixchel");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Make the link" }).tap();
  const link = page.getByRole("textbox", { name: "Link" });
  const friend = await newDevice(phone);
  await friend.goto(await link.inputValue());
  await expect(friend.locator("#panel-title")).toContainText("Ixchel");

  await page.goBack();
  await page.getByRole("button", { name: "Invite a friend" }).tap();
  await expect(page.getByRole("button", { name: "Make the link" })).toBeFocused();
  await expect(page.getByRole("textbox", { name: "Your name" })).toBeHidden();
});

test("Continue opens the game that was played last", async ({ page }) => {
  const older = await openGame(page, { position: "5:.,.,.,.,.,.,.,.,.,.:5:s" });
  await openGame(page);
  await page.goto(`/g/${older}`);
  await step(page, by.touch);
  await expect(page.locator("#game")).toHaveAttribute("data-state", "moving");
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Continue" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Continue" }).tap();
  await expect(page).toHaveURL(address(`/g/${older}`));
});

test("the one bright button is Continue after leaving a game, and a new game days later", async ({ page }) => {
  const bright = page.locator("main .primary:visible");
  await openGame(page, { rules: "ants" });
  await page.goto("/");
  await expect(bright).toHaveText([/^Continue.*The ants/]);
  await expectAccessible(page);
  await page.clock.setFixedTime(Date.now() + 2 * 24 * 60 * 60 * 1000);
  await page.reload();
  await expect(page.locator("#resume")).toBeVisible();
  await expect(bright).toHaveText([/^Play the computer/]);
});
