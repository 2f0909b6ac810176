// What browsers kept for released versions. The files in testdata/ are never changed.

import { readFileSync } from "node:fs";
import { expect, phone, test } from "./support/fixtures.js";

test.use({ ...phone, settings: {} });

async function restore(page, version) {
  const kept = JSON.parse(readFileSync(new URL(`testdata/local-storage-${version}.json`, import.meta.url), "utf8"));
  await page.clock.setFixedTime(new Date(2026, 11, 30, 12));
  await page.goto("/rules");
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

test("version 2 keeps each person's puzzles, and the teams", async ({ page }) => {
  await restore(page, "v2");
  await page.goto("/progress");
  for (const name of ["Luis", "Ixchel"]) {
    if (name === "Luis") await expect(page.getByLabel("Who is playing")).toHaveValue(name);
    else await page.evaluate((name) => localStorage.setItem("puluc.player", JSON.stringify({ name })), name);
    await page.goto("/puzzles");
    await expect(page.locator("#solved")).toHaveText("1");
    await expect(page.locator("#daily-done")).toBeVisible();
  }
  await page.goto("/teams");
  await expect(page.locator("[name=game][value=eagle]")).toBeChecked();
  await page.getByText("Names, and real kernels").tap();
  await expect(page.getByRole("textbox", { name: "South 1" })).toHaveValue("Ana");
});
