// The framed page's policy, and the picture of a board, lean on what each browser makes of them.

import { expect, test } from "./support/fixtures.js";

test("in WebKit the bare board plays, and reaches no game @long", async ({ server, webKit, errors }) => {
  errors.allow(/Content Security Policy/);
  await webKit.goto(`${server.url}/embed`);
  await webKit.waitForFunction(() => document.querySelector("#practice").dataset.state === "throwing");
  const reaches = (path) => webKit.evaluate((path) => fetch(path).then(Boolean, () => false), path);
  expect([await reaches("/api/coach/moves"), await reaches("/api/games")]).toEqual([true, false]);
});

test("in WebKit Share draws the board @long", async ({ server, webKit }) => {
  const made = await fetch(`${server.url}/api/links/make`, { method: "POST", body: "3:S-3 4:N-7" });
  await webKit.goto(`${server.url}/watch#${(await made.json()).replay}`);
  await webKit.waitForFunction(() => !document.querySelector("#playback").hidden);
  await webKit.evaluate(() => {
    navigator.share = async () => {};
    document.querySelector("#share").click();
  });
  await webKit.waitForFunction(() => !!document.querySelector(".sharing canvas"));
  const [red, , blue] = await webKit.evaluate(() => {
    const canvas = document.querySelector(".sharing canvas");
    return [...canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data];
  });
  expect(red - blue, "the middle is wood, and not cloth or black").toBeGreaterThan(40);
});
