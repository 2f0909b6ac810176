import { expect, expectAccessible, expectNoCutText, expectNoSidewaysScroll, phone, test } from "./support/fixtures.js";
import { sample } from "./support/long.js";

const counts = async (chart) =>
  (await chart.locator(".chart-count").allTextContents()).map((count) => Number(count.replace(/\D/g, "")));

test.describe("on a phone", () => {
  test.use(phone);

  test("the lab asks for a guess, and its throws follow the theory", async ({ page }) => {
    await page.goto("/lab");
    await expect(page.getByRole("button", { name: "1 throw" })).toBeHidden();
    await page.getByRole("button", { name: "All the same" }).tap();
    await page.getByLabel("Throw the die too").check();
    for (let n = 0; n < 20; n++) await page.getByRole("button", { name: "1,000 throws" }).tap();
    await page.reload();
    await expect(page.locator("#thrown")).toHaveText("You guessed all the same. So far 2 has come up most.");
    // The margin is over seven standard deviations.
    for (const [chart, shares] of [
      ["#kernel-chart", [4, 6, 4, 1, 1].map((ways) => ways / 16)],
      ["#die-chart", Array(5).fill(1 / 5)],
    ]) {
      const seen = await counts(page.locator(chart));
      for (const [i, share] of shares.entries()) expect(Math.abs(seen[i] / 20_000 - share)).toBeLessThan(0.025);
    }

    await page.getByRole("radio", { name: "Real kernels" }).check();
    await page.getByLabel("How many times you threw 1").fill(" 7 ");
    await page.getByRole("button", { name: "one more throw of 1" }).tap();
    await page.getByLabel("How many times you threw 2").fill("-3");
    await expect(page.getByRole("alert")).toHaveText("Type a whole number from 0 to 999.");
    expect(await counts(page.locator("#real-chart"))).toEqual([8, 0, 0, 0, 0]);

    await page.getByRole("radio", { name: "Why?" }).check();
    await expect(page.locator("#kernel-ways .dice")).toHaveCount(16);
    await expect(page.locator("#kernel-ways b")).toHaveText(["4/16", "6/16", "4/16", "1/16", "1/16"]);

    await page.getByRole("radio", { name: "Board" }).check();
    await page.getByRole("button", { name: "Row 8", exact: true }).tap();
    await expect(page.locator("#row-answer p")).toHaveText([
      /^Row 6 is safer/,
      /by 4 1\/16/,
      /by 3 4\/16/,
      /by 2 6\/16/,
    ]);
    await page.getByRole("button", { name: "Another board" }).tap();
    await page.locator('[data-place="9"]').tap();
    await expect(page.locator("#row-answer")).toContainText("Yes, row 9 is safest.");
  });

  test("every part of the lab and the plans fits, in the longest language @long", async ({ page }) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto("/lab?lang=fr");
    await page.locator("#guess button").first().tap();
    await page.locator("#compare").check();
    await page.locator("#throwers button").last().tap();
    for (const part of await page.locator("#parts input").all()) {
      await part.check();
      await expectNoCutText(page);
      await expectAccessible(page);
    }
    for (const path of ["/teach", "/teach/older"]) {
      await page.goto(`${path}?lang=fr`);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
  });

  test("the lesson follows a class's rules @server", async ({ page }) => {
    for (const rules of sample(["sapper"], ["bul"])) {
      await page.goto(`/learn?rules=${rules}&lang=fr`);
      const { steps } = await page.evaluate(() => JSON.parse(document.getElementById("page").textContent).data);
      for (const { goal } of steps) {
        await page.getByRole("button", { name: "Lancer les grains" }).tap();
        await expect(page.locator("#say")).toBeInViewport({ ratio: 1 });
        await page.locator(`[data-move="${goal.move.move}"]`).tap();
      }
      await expect(page.getByRole("img", { name: "3 sur 3" })).toBeVisible();
    }
  });
});

test("a plan, a worksheet and its answers are a page each, with the right figures @long", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const pages = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g).length;
  for (const [path, answers] of [
    ["/teach", ["The kernels: 6/16 against 1/5. In 80 throws that is about 30 times against 16.", "row 5 is safest"]],
    ["/teach/older", ["= 375, and usually 345 to 405", "37/16", "Row 9.", "156/256", "68/256", "52% of the time"]],
  ]) {
    await page.goto(`${path}?lang=en`);
    await expect(page.locator(".minutes").last()).toContainText("–50 min");
    for (const answer of answers) await expect(page.locator("[aria-labelledby=answers]")).toContainText(answer);
    await expect(page.locator("[data-reader=pupil] td:not(:empty)")).toHaveCount(0);
    for (const lang of sample(["fr"], ["en", "es"])) {
      await page.goto(`${path}?lang=${lang}`);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(page.locator(".board svg").first()).toBeVisible();
      for (const [reader, format, count] of [
        ["pupil", "Letter", 1],
        ["teacher", "Letter", 2],
        ["teacher", "A4", 2],
      ]) {
        await page.locator(`[data-prints=${reader}]`).click();
        expect(await pages(format), `${path} in ${lang}, for the ${reader} on ${format}`).toBe(count);
      }
    }
  }
});
