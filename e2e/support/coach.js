import { expect } from "./fixtures.js";

/** Starts a game with real dice on one device, and plays entries such as "3:S-3" or "2:" in it. */
export async function hostedGame(page, body, entries) {
  await page.goto("/review"); // gives the device its cookie
  const created = await page.request.post("/api/games", {
    data: { south: "human", north: "human", real_dice: true, ...body },
  });
  let { game, token } = await created.json();
  const act = async (action) => {
    const headers = { Authorization: `Bearer ${token}` };
    const data = { version: game.version, ...action };
    const response = await page.request.post(`/api/games/${game.id}/actions`, { headers, data });
    await expect(response).toBeOK();
    game = await response.json();
  };
  for (const entry of entries) {
    const [value, move] = entry.split(":");
    await act({ action: "throw", value: Number(value) });
    if (move) await act({ action: "move", move });
  }
  return game.id;
}
