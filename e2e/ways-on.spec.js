// Every state of a game has a visible way on.

import { alterAnswers } from "./support/api.js";
import { expect, phone, test } from "./support/fixtures.js";
import { fromServer, openGame, pair, settled, start } from "./support/game.js";

test.use(phone);

const press = (page, name) => page.getByRole("button", { name, exact: true }).tap();
const mainButton = (page) => page.locator("#panel .primary");

async function fromSheet(page, name, confirm = name) {
  await press(page, "This game");
  await press(page, name);
  await page.locator("dialog[aria-label]").getByRole("button", { name: confirm }).tap();
}

test("a rematch with someone who has gone can be cancelled @server @long", async ({ page: ana, newDevice, errors }) => {
  errors.allow(/404/);
  const beto = await newDevice(phone);
  await pair(ana, beto);
  const first = ana.url();
  await fromSheet(beto, "Resign");
  await press(beto, "Rematch");
  await expect(ana.locator("#offer")).toContainText("Beto offers a rematch.");
  await beto.close();
  await press(ana, "Accept");
  await expect(ana.locator("#panel-title")).toHaveText("Beto is not here yet");

  await ana.goBack();
  await expect(mainButton(ana)).toHaveText("Go to the rematch");
  await ana.goto(first); // which leads there
  await press(ana, "Cancel this game");
  await expect(ana).toHaveURL("/");
  await ana.goto(first);
  await expect(mainButton(ana)).toHaveText("New game");
});

test("after a refusal, the main button is a new game @server", async ({ page: ana, newDevice }) => {
  const beto = await newDevice(phone);
  await pair(ana, beto);
  await fromSheet(beto, "Resign");
  await press(beto, "Rematch");
  await press(ana, "Decline");
  for (const page of [ana, beto]) await expect(mainButton(page)).toHaveText("New game");
  await expect(beto.getByRole("button", { name: "Rematch" })).toHaveCount(0);
});

test("an invitation can be cancelled @server", async ({ page, errors }) => {
  errors.allow(/404/);
  const id = await openGame(page, { north: "open" });
  await press(page, "Cancel this game");
  await expect(page).toHaveURL("/");
  expect((await page.request.get(`/api/games/${id}`)).status()).toBe(404);
});

test("either side resigns on one device, and Rematch on an old game is a new one @long", async ({ page }) => {
  await openGame(page, { position: start, names: { south: "Ana", north: "Beto" } });
  const first = page.url();
  for (const loser of ["Beto", "Ana"]) {
    await fromSheet(page, "Resign", loser);
    await expect(page.locator("#panel")).toContainText(`${loser} resigns,`);
    await page.goto(first);
    await press(page, "Rematch");
    await expect(page).not.toHaveURL(first);
    await expect(page.locator("#game")).toHaveAttribute("data-state", "throwing");
  }
});

test("a slow player is warned, and no offer hides the way to end the game @server @long", async ({
  page: ana,
  newDevice,
  ownServer,
}) => {
  await ownServer.restart("--abandon-after", "500ms");
  const beto = await newDevice(phone);
  await pair(ana, beto, {}, ownServer.url);
  await expect(ana.locator("#offer")).toHaveText("Play soon, or Beto can end the game and win.");
  await fromSheet(beto, "Stop and count", "Offer to count");
  await expect(beto.locator("#offer button")).toHaveText(["Withdraw", "End the game and win"]);
  await press(beto, "Withdraw");
  await fromSheet(ana, "Stop and count", "Offer to count");
  await expect(beto.locator("#offer button")).toHaveText(["Accept", "Decline", "End the game and win"]);
  await press(beto, "End the game and win");
  await expect(beto.locator("#panel-title")).toHaveText("You win!");
});

test("with WebSockets blocked, a player always has a request open @server", async ({ page }) => {
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  const waiting = page.waitForRequest(/events\?.*revision=\d+&wait=10/);
  await openGame(page, { position: start });
  await waiting;
  await expect.poll(async () => (await fromServer(page)).seats.south.present).toBe(true);
});

test("a damaged game says so, and leads to where it can be deleted", async ({ page }) => {
  await openGame(page, { position: start });
  await page.routeWebSocket(/socket/, () => {});
  await alterAnswers(page, /events\?/, ({ json }) => {
    Object.assign(json.game, { damaged: true, status: "over", phase: "over", can: [], ending_text: "It is damaged." });
  });
  await page.reload();
  await settled(page);
  await expect(page.locator("#panel")).toContainText("It is damaged.");
  await expect(mainButton(page)).toHaveText("My games");
});
