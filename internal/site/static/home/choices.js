// What this device likes a new game to be.

import { toast } from "../lib/announce.js";
import { startGame } from "../lib/start.js";
import { recall } from "../lib/storage.js";

export const usual = { rules: "standard", level: "medium", real: false };

/** @returns {typeof usual & Record<"player" | "guest", {name?: string, colour?: string}>} */
export function choices() {
  return { ...usual, ...recall("game"), player: recall("player") ?? {}, guest: recall("guest") ?? {} };
}

let starting = false;

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => {
  starting = false;
});

/**
 * @param {string} mode "computer", "together" or "link"
 * @param {ReturnType<typeof choices>} chosen
 */
export async function start(mode, { rules, level, real, player, guest } = choices()) {
  if (starting) return;
  starting = true;
  const opponent = mode === "link" || guest.colour === player.colour ? undefined : guest.colour;
  try {
    await startGame({
      rules,
      south: "human",
      north: { together: "human", link: "open" }[mode] ?? level,
      names: { south: player.name, north: mode === "together" ? guest.name : undefined },
      colours: { south: player.colour, north: opponent },
      real_dice: real && mode !== "link",
    });
  } catch (error) {
    starting = false;
    toast(error);
  }
}
