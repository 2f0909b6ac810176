import { Board } from "../board/board.js";
import { linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api, describeRules } from "../lib/api.js";
import { localDate, solvedDays } from "../lib/daily.js";
import { find, html, icon, paint } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { lazy } from "../lib/lazy.js";
import { moving, pause } from "../lib/motion.js";
import { settings } from "../lib/settings.js";
import { choices, start, usual } from "./choices.js";

/** @import { Game } from "../lib/types.js" */

const loadOptions = lazy(() => import("./options.js"));
const loadInvite = lazy(() => import("./invite.js"));

for (const button of document.querySelectorAll("[data-mode]")) {
  button.addEventListener("click", () => {
    const mode = button.getAttribute("data-mode") ?? "";
    if (mode !== "link" || choices().player.name) start(mode);
    else
      loadInvite()
        .then(({ askName }) => askName())
        .catch(toast);
  });
}

find("#open-options").addEventListener("click", () => {
  loadOptions()
    .then(({ openOptions }) => openOptions(showChoices))
    .catch(toast);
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

/** Offers the unfinished game that was played last. The server lists games by when they began. */
async function offerToResume() {
  /** @type {{games: Game[]}} */
  const listed = await api("/api/games?status=unfinished&limit=100");
  const games = listed.games.filter(({ damaged, you }) => !damaged && you.length > 0); // not a visitor's
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = games.length === 0;
  if (link.hidden) return;
  const { id, seats } = games.reduce((last, game) =>
    Date.parse(game.updated) > Date.parse(last.updated) ? game : last,
  );
  const players = t("site.players", { South: seats.south.label, North: seats.north.label });
  link.replaceChildren(html("b", {}, t("home.resume")), html("span", { class: "soft" }, players), icon("next"));
  link.href = linkTo(`/g/${id}`);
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

/** Shows what depends on this device's play. */
function refresh() {
  const solved = solvedDays().includes(localDate());
  find("#puzzle-open").hidden = solved;
  find("#puzzle-solved").hidden = !solved;
  showChoices();
  // Without it the page still starts games, and says so if it cannot.
  offerToResume().catch(() => {});
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  refresh();
});

refresh();
demonstrate();
