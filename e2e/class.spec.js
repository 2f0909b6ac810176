import { expect, expectAccessible, phone, test } from "./support/fixtures.js";

const card = (page, name) => page.locator(".game-card", { hasText: name });

async function post(request, path, data, token) {
  const answer = await request.post(path, { data, headers: token ? { Authorization: `Bearer ${token}` } : {} });
  await expect(answer).toBeOK();
  return answer.json();
}

async function join(page, name) {
  await page.getByRole("textbox", { name: "Tu nombre o apodo" }).fill(name);
  await page.getByRole("button", { name: "Unirme" }).click();
  await page.waitForURL(/\/g\//);
}

test("a teacher runs fifteen pairs and an odd pupil in Spanish @server", async ({
  page,
  newDevice,
  playwright,
  baseURL,
}) => {
  await page.goto("/class?lang=es");
  await page.getByLabel("Nombre de la clase").fill("Quinto <B>");
  await page.locator("select[name=beads]").selectOption("3");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Crear el enlace" }).click();
  const link = await page.locator("#share input").inputValue();
  const api = `/api/classes/${link.split("/").pop()}`;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Quinto <B>");
  expect(page.url(), "the projected address holds no token").not.toContain("#");

  const pupil = await newDevice({ ...phone, locale: "fr-FR" });
  await test.step("opening the link joins nobody, and speaks the class's language", async () => {
    await pupil.goto(link);
    await expect(pupil.getByRole("button", { name: "Unirme" })).toBeVisible();
    await expect(pupil.getByText("Reglas: Estándar, 3 cuentas")).toBeVisible();
    await expectAccessible(pupil);
    expect((await (await page.request.get(`${api}/games`)).json()).games).toEqual([]);
  });

  const others = [];
  for (let n = 1; n <= 30; n++) {
    const request = await playwright.request.newContext({ baseURL });
    others.push({ request, ...(await post(request, `${api}/join`, { name: `Estudiante ${n}.` })) });
  }
  const tally = page.locator("#tally");
  await join(pupil, "Nicté");
  await expect(tally).toHaveText("15 en juego · 1 estudiante sin pareja");
  await expect(card(page, "Nicté").getByRole("link")).toContainText("Ser su pareja");

  await test.step("a pupil who opens the link again gets the same game", async () => {
    const game = pupil.url();
    await pupil.goto(link);
    await pupil.getByRole("link", { name: "Volver a mi partida" }).click();
    await expect(pupil).toHaveURL(game);
    await expect(pupil.getByRole("heading", { name: "Esperando pareja" })).toBeVisible();
  });

  await test.step("a move appears on its small board", async () => {
    const { game } = others[3];
    const { request, token } = others[game.turn === "south" ? 2 : 3];
    const actions = `/api/games/${game.id}/actions`;
    const { version, moves } = await post(request, actions, { version: game.version, action: "throw" }, token);
    await post(request, actions, { version, action: "move", move: moves[0].move }, token);
    await expect(card(page, "Estudiante 3.").getByRole("img")).toHaveAccessibleName(new RegExp(`Fila ${moves[0].to}:`));
  });

  await test.step("a pupil who finishes early meets the odd one", async () => {
    const { request, token, game } = others[1];
    await post(request, `/api/games/${game.id}/actions`, { version: game.version, action: "resign" }, token);
    await expect(page.locator("#finished .winner")).toContainText("Estudiante 1.");
    await post(request, `${api}/join`, { name: "Estudiante 2." });
    await expect(tally).toHaveText("15 en juego · 1 terminada");
    await expect(card(page, "Nicté")).toContainText("Estudiante 2.");
    await expectAccessible(page);
  });

  await test.step("the code fills the screen", async () => {
    await page.getByRole("button", { name: "Mostrar en grande" }).click();
    expect((await page.locator("#projector .qr").boundingBox()).width).toBeGreaterThan(600);
    await expect(page.locator("#address")).toHaveText(link);
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  });

  await page.getByRole("button", { name: "Terminar y contar todas" }).click();
  await page.getByRole("button", { name: "Terminar y contar", exact: true }).click();
  await expect(tally).toHaveText("16 terminadas");
  await expect(pupil.getByRole("heading", { name: "Empate" })).toBeVisible();
  await pupil.locator('a[href*="/c/"]').click();
  await expect(pupil.getByRole("button", { name: "Unirme" })).toBeVisible();
  await Promise.all(others.map(({ request }) => request.dispose()));
});

test("the teacher's page opens only by its private link, and outlasts a restart @server", async ({
  page,
  request,
  ownServer,
  errors,
}) => {
  errors.allow(/40[134]|ERR_/);
  const { token, class: room } = await post(request, `${ownServer.url}/api/classes`, { language: "fr" });
  const address = `${ownServer.url}/c/${room.id}`;
  await page.goto(`${ownServer.url}/c/nowhere`);
  await expect(page.getByRole("alert")).toContainText("There is no such class.");
  await page.goto(`${address}/teacher`);
  await expect(page.getByRole("alert")).toContainText("This page is for the class’s teacher.");
  await expect(page.locator("#count")).toBeHidden();

  await page.goto(`${address}/teacher#${token}`);
  await expect(page.locator("#empty")).toBeVisible();
  await expect(page).toHaveURL(`${address}/teacher`);
  await page.reload();
  await expect(page.locator("#invitation")).toContainText("Rejoindre");
  await page.getByRole("button", { name: "Open this page on another device" }).click();
  await expect(page.locator("#private input")).toHaveValue(`${address}/teacher#${token}`);
  await page.keyboard.press("Escape");

  await ownServer.kill();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await ownServer.start();
  await post(request, `${ownServer.url}/api/classes/${room.id}/join`, { name: "Zoé" });
  await expect(card(page, "Zoé")).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await expectAccessible(page);
});

for (const [locale, colorScheme] of [
  ["en-US", "light"],
  ["fr-FR", "dark"],
]) {
  test(`the class pages are accessible on a phone in ${locale} @server`, async ({ newDevice, baseURL }) => {
    const page = await newDevice({ ...phone, baseURL, locale, colorScheme });
    await page.goto("/class");
    await expect(page.locator("#new-class > button")).toBeEnabled();
    await expectAccessible(page);
    await page.locator("#new-class > button").click();
    const link = await page.locator("#share input").inputValue();
    await expectAccessible(page);
    await page.goto(link);
    await expect(page.locator("#teacher")).toBeVisible();
    await expectAccessible(page);
  });
}
