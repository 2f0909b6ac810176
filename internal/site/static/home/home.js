import { Board } from "../board/board.js";
import { gamePath, linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api, describeRules } from "../lib/api.js";
import { localDate, solvedDays } from "../lib/daily.js";
import { find, html, icon, paint } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { lazy } from "../lib/lazy.js";
import { moving, pause } from "../lib/motion.js";
import { people } from "../lib/person.js";
import { refreshLadder } from "../lib/progress.js";
import { settings } from "../lib/settings.js";
import { recall } from "../lib/storage.js";
import { choices, start, usual } from "./choices.js";

const loadOptions = lazy(() => import("./options.js"));
const loadInvite = lazy(() => import("./invite.js"));
const loadPicker = lazy(() => import("../lib/person-picker.js"));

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

const recentGame = 24 * 60 * 60 * 1000; // ms

/** Says how the next game will differ from the usual one. */
async function showChoices() {
  const chosen = choices();
  const { rules, level, real, matches, player, guest } = chosen;
  const length = matches.computer > 0 && t("site.match.to", { Count: matches.computer });
  find("#opponent").textContent = [pageData.levels[level], length].filter(Boolean).join(" · ");
  if (player.colour !== guest.colour) paint(find("#showcase"), { south: player.colour, north: guest.colour });
  const changes = await Promise.all([
    rules !== usual.rules && describeRules(rules).then(({ label }) => label),
    real && t("home.real"),
  ]).catch(() => []);
  if (JSON.stringify(chosen) !== JSON.stringify(choices())) return;
  find("#choices").textContent = changes.map((change) => (change ? ` · ${change}` : "")).join("");
}

/** Offers the game, or the match, that was played last and is unfinished. */
async function offerToResume() {
  const { games, played } = await api("GET /api/continue", { limit: 1 });
  if (played) welcomeBack();
  const [game] = games;
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !game;
  if (!game) return;
  const players = t("site.players", { South: game.seats.south.label, North: game.seats.north.label });
  link.replaceChildren(html("b", {}, t("home.resume")), html("span", {}, kindOf(game).label ?? players), icon("next"));
  link.href = linkTo(gamePath(game));
  // Someone who has just left a game most likely wants it back, and would tap the bright button for it.
  const recent = Date.now() - Date.parse(game.updated) < recentGame;
  link.classList.toggle("primary", recent);
  find("#computer").classList.toggle("primary", !recent);
}

/** Puts playing first, for someone who needs no lesson. */
function welcomeBack() {
  document.querySelector("#learn-first")?.remove();
  find("#computer").classList.add("primary", "all-columns");
}

/** Brings the level on offer up to date, and lets people who share the device say who is playing. */
async function followLadder() {
  await refreshLadder();
  showChoices();
  if (people().length < 2) return;
  (await loadPicker()).showPersonPicker(find("#person"), refresh);
  find("#person").hidden = false;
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
  if (recall("played") || recall("dice")) welcomeBack();
  showChoices();
  // Without these the page still starts games, and says so if it cannot.
  offerToResume()
    .then(() => (document.querySelector("#learn-first") ? undefined : followLadder()))
    .catch(() => {});
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  refresh();
});

refresh();
demonstrate();
