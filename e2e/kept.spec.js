// What browsers kept for released versions. The files in testdata/ are never changed.

import { readFileSync } from "node:fs";
import { api } from "./support/api.js";
import { expect, phone, test } from "./support/fixtures.js";

test.use({ ...phone, settings: {} });

async function restore(page, version) {
  const kept = JSON.parse(readFileSync(new URL(`testdata/local-storage-${version}.json`, import.meta.url), "utf8"));
  await page.clock.setFixedTime(new Date(2026, 11, 30, 12));
  await page.goto("/games");
  await page.evaluate((kept) => void Object.assign(localStorage, kept), kept);
}

test("version 1 keeps its name, colour, level, speed and puzzles", async ({ page }) => {
  await restore(page, "v1");
  await page.goto("/puzzles");
  await expect(page.locator("#solved")).toHaveText("1");
  await page.goto("/");
  await page.getByRole("button", { name: /^Play the computer/ }).tap();
  await expect(page.locator("#near")).toContainText("Ixchel");
  await expect(page.locator("#far")).toContainText("Hard");
  await expect(page.locator("[name=speed][value=instant]")).toBeChecked();
  await page.goto("/");
  await page.locator("#open-options").tap();
  await expect(page.locator("#options [value=blue]").first()).toBeChecked();
});

test("version 2 keeps each person's games and puzzles, and the teams @both", async ({ page }) => {
  await page.goto("/games");
  for (const south of ["", "Luis", "LUIS", "Tío Beto"]) {
    const { game } = await api(page, "/api/games", { data: { north: "human", names: { south } } });
    await api(page, `/api/games/${game.id}/actions`, { data: { action: "resign", side: "north" } });
  }
  await restore(page, "v2");
  await page.goto("/progress");
  const who = page.getByLabel("Who is playing");
  await expect(who.locator("option")).toHaveText(["Ixchel", "Luis", "Tío Beto", "Someone new…"]);
  await expect(who).toHaveValue("Luis");
  await expect(page.locator("#levels")).toContainText("People2 won");
  await expect(page.locator("#streak")).toHaveText("Solved 1 day in a row.");
  await who.selectOption("Ixchel");
  await expect(page.locator("#levels")).toContainText("People1 won"); // the game with no name
  const { people } = await api(page, "/api/people?today=2026-12-30");
  expect(people).toMatchObject(["Ixchel", "Luis"].map((name) => ({ name, puzzles: { right: 1, today: true } })));
  const left = await page.evaluate(() => JSON.stringify(localStorage));
  expect(left).not.toMatch(/Ixchel|Luis|daily|ladder|mistakes|puzzles/i);

  await page.goto("/teams");
  await expect(page.locator("[name=game][value=eagle]")).toBeChecked();
  await page.getByText("Names, and real kernels").tap();
  await expect(page.getByRole("textbox", { name: "South 1" })).toHaveValue("Ana");
});
