import { api } from "./api.js";

/** Starts a game with real dice on one device, and plays entries such as "3:S-3" or "2:" in it. */
export async function hostedGame(page, body, entries) {
  let { game, token } = await api(page, "/api/games", {
    data: { south: "human", north: "human", real_dice: true, ...body },
  });
  const act = async (action) => {
    game = await api(page, `/api/games/${game.id}/actions`, { token, data: { version: game.version, ...action } });
  };
  for (const entry of entries) {
    const [value, move] = entry.split(":");
    await act({ action: "throw", value: Number(value) });
    if (move) await act({ action: "move", move });
  }
  return game.id;
}
