import { Board } from "../board/board.js";
import { toast } from "../lib/announce.js";
import { api, describeRules } from "../lib/api.js";
import { find, html, icon, paint } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { moving, pause } from "../lib/motion.js";
import { settings } from "../lib/settings.js";
import { choices, start, usual } from "./choices.js";

/** @import { Game } from "../lib/types.js" */

for (const button of document.querySelectorAll("[data-mode]")) {
  button.addEventListener("click", () => start(button.getAttribute("data-mode") ?? ""));
}

find("#open-options").addEventListener("click", () => {
  import("./options.js").then(({ openOptions }) => openOptions(showChoices)).catch(toast);
});

/** Says how the next game will differ from the usual one. */
async function showChoices() {
  const chosen = choices();
  const { rules, level, real, player, guest } = chosen;
  if (player.colour !== guest.colour) paint(find("#showcase"), { south: player.colour, north: guest.colour });
  const changes = await Promise.all([
    level !== usual.level && nameLevel(level),
    rules !== usual.rules && describeRules(rules).then(({ label }) => label),
    real && t("home.real"),
  ]).catch(() => []);
  if (JSON.stringify(chosen) !== JSON.stringify(choices())) return;
  find("#choices").textContent = changes.map((change) => (change ? ` · ${change}` : "")).join("");
}

/** @param {string} level */
async function nameLevel(level) {
  /** @type {{bots: {value: string, label: string}[]}} */
  const { bots } = await api("/api/setup");
  return bots.find(({ value }) => value === level)?.label;
}

async function offerToResume() {
  /** @type {{games: Game[]}} */
  const { games } = await api("/api/games?status=unfinished&limit=1");
  if (games.length === 0) return;
  const { id, seats } = games[0];
  const link = find("#resume", HTMLAnchorElement);
  const players = t("site.players", { South: seats.south.label, North: seats.north.label });
  link.replaceChildren(
    html("b", {}, t("home.resume")),
    html("span", { class: "soft one-line" }, players),
    icon("next"),
  );
  Object.assign(link, { href: `/g/${id}`, hidden: false });
}

/** Plays a few moves, once. */
async function demonstrate() {
  const board = new Board(find("#showcase"), { orientation: "sideways" });
  settings.sound = false; // for this page only
  board.show(pageData.start);
  for (const step of pageData.steps) {
    if (!moving()) {
      board.show(step.board);
      continue;
    }
    await pause(600);
    await board.play(step.move, step.board);
  }
}

showChoices();
demonstrate();
// Without it the page still starts games, and says so if it cannot.
offerToResume().catch(() => {});
