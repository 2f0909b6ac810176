// Playing a friend by link, each in a browser of their own.

import { gameID } from "./support/builds.js";
import { expect, expectAccessible, lostNetwork, lostServer, phone, test } from "./support/fixtures.js";
import {
  boardInWords,
  confirmAction,
  expectClearOf,
  expectEnding,
  fromServer,
  openGame,
  pair,
  playToEnd,
  playTurn,
  settled,
  start,
  step,
} from "./support/game.js";

test("opening an invitation takes no seat; Join does, and later arrivals watch @server", async ({
  page: ana,
  newDevice,
}) => {
  await ana.goto("/");
  await ana.getByRole("button", { name: "Invite a friend" }).click();
  await ana.getByRole("button", { name: "Make the link" }).click();
  const link = await ana.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toBe(ana.url());
  await expect(ana.getByRole("img", { name: "QR code" })).toBeVisible();
  await ana.getByRole("button", { name: "Copy" }).click();
  await expect(ana.locator(".toast")).toHaveText("Link copied.");
  await expectAccessible(ana);
  await ana.reload();
  await expect(ana.locator("#panel-title")).toHaveText("Invite a friend");
  await expect(ana.getByRole("button", { name: "Join" })).toHaveCount(0);

  const [beto, cleo] = [await newDevice(phone), await newDevice()];
  for (const visitor of [beto, cleo]) {
    await visitor.goto(link);
    await expect(visitor.getByRole("button", { name: "Join" })).toBeInViewport({ ratio: 1 });
  }
  expect((await fromServer(ana)).seats.north.kind).toBe("open");
  await expect(beto.getByRole("radio", { name: "Red" })).toBeDisabled();
  await expectAccessible(beto);
  await beto.getByRole("button", { name: "Join" }).dblclick();

  for (const page of [ana, beto, cleo]) await expect(page.locator("#detail")).toHaveText(/starts\.$/);
  for (const page of [ana, beto, cleo]) await expect(page.locator("#panel")).toBeHidden();
  await expect(beto.locator("#near")).toHaveText("NorthYou");
  await expect(ana.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await playTurn((await fromServer(ana)).turn === "south" ? ana : beto);
  await expect(cleo.locator("#moves li")).toHaveCount(1);
  await expect(cleo.locator("#throw")).toBeDisabled();
  await expect(cleo.getByRole("button", { name: "Resign" })).toHaveCount(0);
});

test("two browsers finish a game through a reload, an offline spell and a restart @server", async ({
  page: ana,
  newDevice,
  ownServer,
  errors,
}) => {
  errors.allow(lostServer);
  errors.allow(lostNetwork);
  const beto = await newDevice(phone);
  // With two beads each, the first two turns cannot be passed or end the game.
  await pair(ana, beto, { rules: "bul,rows=6,beads=2", position: "2:.,.,.,.,.,.:2:s" }, ownServer.url);
  await expect(ana).toHaveTitle("● Your turn · Puluc");
  await expect(beto).toHaveTitle("Ana is playing · Puluc");

  await Promise.all([playTurn(ana), beto.reload()]);
  await expect(beto).toHaveTitle("● Your turn · Puluc");

  await ana.context().setOffline(true);
  await expect(ana.locator("#offline")).toBeVisible();
  await playTurn(beto);
  await expect(ana.locator("#moves li")).toHaveCount(1);
  await ana.context().setOffline(false);
  await expect(ana.locator("#moves li")).toHaveCount(2);
  await expect(ana.locator("#offline")).toBeHidden();

  await ownServer.kill();
  for (const page of [ana, beto]) await expect(page.locator("#offline")).toBeVisible();
  await ownServer.start();
  for (const page of [ana, beto]) await expect(page.locator("#offline")).toBeHidden();

  await Promise.all([playToEnd(ana), playToEnd(beto)]);
  for (const page of [ana, beto]) await expectEnding(page);
  expect(await ana.locator("#moves li").allTextContents()).toEqual(await beto.locator("#moves li").allTextContents());
});

test("a socket that has gone silent is replaced @server @long", async ({ page: ana, newDevice }) => {
  const beto = await newDevice();
  await beto.clock.install();
  let silent = false;
  await beto.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => silent || socket.send(message));
  });
  await pair(ana, beto);
  await expect(ana.locator("#far .state")).toHaveText("Here");
  silent = true;
  await playTurn(ana);
  await expect(async () => {
    await beto.clock.fastForward("00:10");
    expect(await beto.title()).toBe("● Your turn · Puluc");
  }).toPass({ intervals: [100] });
});

test("a game goes on where WebSockets are blocked @server", async ({ page }) => {
  await page.routeWebSocket(/socket/, (socket) => socket.close());
  await openGame(page, { position: start, north: "easy" });
  await playTurn(page);
  await expect(page.locator("#moves li")).toHaveCount(2);
  await expect(page.locator("#offline")).toBeHidden();
});

test("a take-back, a count and a rematch each need the other's consent @server @long", async ({
  page: ana,
  newDevice,
}) => {
  const beto = await newDevice(phone);
  await pair(ana, beto);
  await playTurn(ana);
  await ana.getByRole("button", { name: "Undo" }).click();
  await expect(beto.locator("#offer")).toContainText("Ana asks to take back a move.");
  await expectClearOf(beto.locator("#offer"), ".player", "#board", ".site-header");
  await expectAccessible(beto);
  await beto.getByRole("button", { name: "Accept" }).click();
  await expect(ana.locator("#game")).toHaveAttribute("data-state", "moving");
  await expect(beto.locator("#moves li")).toHaveCount(0);

  await step(ana);
  await step(beto);
  await expect(ana.locator("#detail")).toHaveText(/^Beto throws/);
  await expect(ana.getByRole("button", { name: "Undo" })).toBeDisabled();

  await confirmAction(ana, "Stop and count", "Offer to count");
  await beto.getByRole("button", { name: "Decline" }).click();
  await expect(ana.locator(".toast")).toHaveText("Beto declines.");
  await beto.locator("#open-sheet").click();
  await confirmAction(beto, "Stop and count", "Offer to count");
  await ana.getByRole("button", { name: "Accept" }).click();
  await expect(beto.locator("#panel-title")).toHaveText("A draw");

  const first = gameID(ana);
  await ana.getByRole("button", { name: "Rematch" }).click();
  await beto.getByRole("button", { name: "Accept" }).click();
  for (const page of [ana, beto]) await page.waitForURL((url) => !url.href.includes(first));
  expect(ana.url()).toBe(beto.url());
  await expect.poll(async () => (await fromServer(ana)).status).toBe("playing");
});

test("a private link moves a seat to another device @server @long", async ({ page: ana, newDevice }) => {
  const [beto, tablet] = [await newDevice(), await newDevice()];
  await pair(ana, beto);
  await ana.getByRole("button", { name: "Change device" }).click();
  await tablet.goto(await ana.getByRole("textbox", { name: "Link" }).inputValue());
  await expect(tablet.getByRole("button", { name: "Play here" })).toBeVisible();
  expect((await fromServer(ana)).you).toEqual(["south"]);
  await tablet.getByRole("button", { name: "Play here" }).click();
  await playTurn(tablet);
  expect(tablet.url()).toBe(ana.url());
  await expect(beto).toHaveTitle("● Your turn · Puluc");
  await expect(ana.locator("#undo")).toBeHidden();
});

test("a player sees the other leave, and can end the abandoned game @server @long", async ({
  page: ana,
  newDevice,
  ownServer,
}) => {
  await ownServer.restart("--abandon-after", "1s");
  const beto = await newDevice();
  await pair(ana, beto, {}, ownServer.url);
  await expect(ana.locator("#far .state")).toHaveText("Here");
  await beto.close();
  await expect(ana.locator("#far .state")).toHaveText("Away");
  await expect(ana.getByRole("log")).toContainText("Beto is away.");
  await playTurn(ana);
  await ana.getByRole("button", { name: "End the game and win" }).click();
  await expect(ana.locator("#panel-title")).toHaveText("You win!");
});

test("ten tabs all stay live @server @long", async ({ page, context }) => {
  await openGame(page, { position: start });
  const tabs = [page];
  while (tabs.length < 10) {
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(page.url());
    await settled(tabs.at(-1));
  }
  await playTurn(tabs[9]);
  for (const tab of tabs) await expect(boardInWords(tab)).toHaveAccessibleName(/Base of South: 4 beads/);
});
