// Links as they arrive by chat and mail, and the language that they name.

import { expect, phone, test } from "./support/fixtures.js";
import { openGame, ourTurn } from "./support/game.js";

test.use(phone);

test("links to a game, a seat and a class open with punctuation stuck on", async ({ page, newDevice }) => {
  await openGame(page, { north: "open", names: { south: "Ana" } });
  const other = await newDevice(phone);
  await other.goto(`${page.url()}).`);
  await expect(other.locator("#panel-title")).toContainText("Ana");

  const played = await openGame(page, { north: "easy" });
  const { token } = await (await page.request.post(`/api/games/${played}/transfer`)).json();
  await other.goto(`/g/${played}/#${token}).`);
  await other.locator("#panel .primary").tap();
  await expect(other.locator("#panel")).toBeHidden();
  expect((await (await other.request.get(`/api/games/${played}`)).json()).you).toEqual(["south"]);

  const made = await (await page.request.post("/api/classes", { data: { name: "Quinto" } })).json();
  for (const link of [`/c/${made.class.id}.`, `/c/${made.class.id}/teacher#${made.token}_.`]) {
    await other.goto(link);
    await expect(other.locator("h1")).toHaveText("Quinto");
  }
});

test("a link's language lasts through the site, and changes nobody's choice", async ({ page }) => {
  const arrive = async (address) => {
    await page.waitForURL(address);
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
  };
  const viaMenu = async (path) => {
    await page.locator(".menu-button").tap();
    await page.locator(`#menu [href="${path}"]`).tap();
  };
  await page.goto("/?lang=es");
  await page.locator("[data-mode=computer]").tap();
  await arrive(/\/g\//);
  await ourTurn(page);
  await viaMenu("/puzzles");
  await page.locator("[name=kind][value=easy]").tap();
  await arrive(/seed/);
  await page.reload();
  await page.getByRole("button", { name: "Mostrar" }).tap();
  await page.locator("#analyse").tap();
  await page.locator(".chosen .ranked.best").tap();
  await expect(page.locator("#back")).toHaveAttribute("aria-disabled", "false");
  await page.reload();
  await arrive(/analysis/);
  await viaMenu("/rules");
  await page.getByRole("link", { name: "Bell" }).first().tap();
  await arrive(/bell/);

  await page.goto("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
