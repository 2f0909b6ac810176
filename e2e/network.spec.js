// Plain puluc, opened to other devices. Its networks here are other addresses of loopback.

import { expect, expectAccessible, lostServer, phone, test } from "./support/fixtures.js";
import { by, expectEnding, openGame, playToEnd } from "./support/game.js";

test.use(phone);

const press = (page, name) => page.getByRole("button", { name, exact: true }).tap();
const link = (page) => page.getByRole("textbox", { name: "Link" });

async function invite(page, server) {
  await page.goto(server.url);
  await press(page, "Invite a friend");
  await press(page, "Make the link");
}

// The server comes first among a test's fixtures, so that it outlives the pages.
test("one button lets a friend in, who sees only their own game @server @long", async ({
  plainServer,
  page: ana,
  newDevice,
}) => {
  await openGame(ana, {}, plainServer.url);
  await invite(ana, plainServer);
  await expect(ana.getByRole("button", { name: "Open to my network" })).toBeInViewport({ ratio: 1 });
  await expect(ana.locator(".qr")).toHaveCount(0);
  await expectAccessible(ana);
  await press(ana, "Open to my network");
  await expect(link(ana)).toHaveValue(ana.url().replace("127.0.0.1", "127.0.0.2"));
  await expect(ana.getByRole("button", { name: "Copy" })).toBeFocused();
  await expect(ana.getByRole("button", { name: "Close to other devices" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(ana);

  const beto = await newDevice(phone);
  await beto.goto(await link(ana).inputValue());
  await press(beto, "Join");
  await expect(ana.locator("#panel")).toBeHidden();
  await beto.goto(new URL("/games", beto.url()).href);
  await expect(beto.locator("a[href*='/g/']")).toHaveCount(1);
  await press(beto, "Menu");
  await expect(beto.getByRole("button", { name: "Other devices" })).toHaveCount(0);
});

test("after a restart it is closed, and the menu lets the game go on @server @long", async ({
  page: ana,
  newDevice,
  plainServer,
  errors,
}) => {
  errors.allow(lostServer);
  await ana.goto(plainServer.url);
  await press(ana, "Menu");
  await press(ana, "Other devices");
  await press(ana, "Open to my network");
  await expect(link(ana)).toHaveValue(`${plainServer.url.replace("127.0.0.1", "127.0.0.2")}/`);
  await openGame(ana, { north: "open", rules: "standard,rows=6,beads=2" }, plainServer.url);
  const beto = await newDevice(phone);
  await beto.goto(await link(ana).inputValue());
  await press(beto, "Join");
  await expect(beto.locator("#panel")).toBeHidden();

  await plainServer.restart();
  await expect(beto.request.get(beto.url())).rejects.toThrow(/ECONNREFUSED/);
  await press(ana, "Menu");
  await press(ana, "Other devices");
  await press(ana, "Open to my network");
  await expect(link(ana)).toBeVisible();
  await press(ana, "Close");
  await Promise.all([playToEnd(ana, by.touch), playToEnd(beto, by.touch)]);
  await expectEnding(beto);
});

test("a class's projector follows the network that is open @server @long", async ({ plainServer, page, newDevice }) => {
  plainServer.addresses = "127.0.0.2,127.0.0.3";
  await plainServer.restart();
  await page.goto(`${plainServer.url}/class`);
  await page.locator("#new-class button.primary").tap();
  const fill = page.getByRole("button", { name: "Fill the screen", exact: true });
  await expect(page.getByRole("button", { name: "Open to my network" })).toBeVisible();
  await expect(fill).toBeHidden();
  await press(page, "Open to my network");
  await page.getByText("The link does not open").tap();
  await press(page, "Try 127.0.0.3");
  await expect(link(page)).toHaveValue(/^http:\/\/127\.0\.0\.3:\d+\/c\/\w+$/);

  await press(page, "More");
  await page.locator("#show-private").tap();
  const teachersPhone = await newDevice(phone);
  await teachersPhone.goto(await link(page.locator("dialog[open] .share")).inputValue());
  await expect(teachersPhone.getByRole("button", { name: "Pause" })).toBeVisible();
  await teachersPhone.close();
  await page.reload();

  await fill.tap();
  await expect(page.locator("#address")).toContainText("127.0.0.3");
  await page.request.delete(`${plainServer.url}/api/network`); // as another tab might
  await expect(page.locator("#projector")).toBeHidden();
  await expect(page.getByRole("button", { name: "Open to my network" })).toBeVisible();
});

test("with no network, the button says what to do @server", async ({ plainServer, page, errors }) => {
  errors.allow(/409/);
  plainServer.addresses = "";
  await plainServer.restart();
  await invite(page, plainServer);
  await press(page, "Open to my network");
  await expect(page.locator(".toast")).toContainText("not on a network");
});

test("visitors have only the presets solved for them @server", async ({ plainServer, request }) => {
  const { url } = await (await request.post(`${plainServer.url}/api/network`)).json();
  const exact = async (at, rules) => (await (await request.get(`${at}/api/rules?rules=${rules}`)).json()).exact;
  const unusual = "standard,rows=7,beads=3";
  expect([await exact(plainServer.url, unusual), await exact(url, unusual), await exact(url, "standard")]).toEqual([
    true,
    false,
    true,
  ]);
});
