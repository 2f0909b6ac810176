/** Chooses among the set-up's options, given as values by name, and starts the game. */
export async function setUpTeams(page, choices) {
  for (const [name, value] of Object.entries(choices)) await page.locator(`[name=${name}][value="${value}"]`).check();
  await page.locator("#start").click();
}
