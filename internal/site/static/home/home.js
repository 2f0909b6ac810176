import { gamePath, linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api, describeRules } from "../lib/api.js";
import { find, html, icon, paint } from "../lib/dom.js";
import { pageData, t } from "../lib/i18n.js";
import { kindOf } from "../lib/kind.js";
import { lazy } from "../lib/lazy.js";
import { currentPerson, everybody, seated } from "../lib/person.js";
import { fetchProgress, firstLevel } from "../lib/progress.js";
import { recall } from "../lib/storage.js";
import { choices, start, usual } from "./choices.js";
import { demonstrate } from "./showcase.js";

const loadOptions = lazy(() => import("./options.js"));
const loadInvite = lazy(() => import("./invite.js"));
const loadTurns = lazy(() => import("./turns.js"));
const loadPicker = lazy(() => import("../lib/person-picker.js"));

for (const button of document.querySelectorAll("[data-mode]")) {
  button.addEventListener("click", () => begin(button.getAttribute("data-mode") ?? "").catch(toast));
}

/** @param {string} mode */
async function begin(mode) {
  if (mode === "link") await (await loadInvite()).invite();
  else await start(mode);
}

find("#open-options").addEventListener("click", () => {
  loadOptions()
    .then(({ openOptions }) => openOptions(showChoices))
    .catch(toast);
});

// A name that was typed there may have handed the device to somebody else.
find("#options").addEventListener("close", refresh);

const recentGame = 24 * 60 * 60 * 1000; // ms

/**
 * @param {string} level
 * @param {number} wins that take the match
 */
function showOpponent(level, wins) {
  const length = wins > 0 && t("site.match.to", { Count: wins });
  find("#opponent").textContent = [pageData.levels[level], length].filter(Boolean).join(" · ");
}

/** Says how the next game will differ from the usual one. */
async function showChoices() {
  const chosen = choices();
  const { rules, real, matches } = chosen;
  const [player, guest] = [seated("player"), seated("guest")];
  showOpponent(chosen.level ?? (recall("played") ? "" : firstLevel), matches.computer);
  currentPerson().then(
    (person) => showOpponent(choices().level ?? person.level, choices().matches.computer),
    () => {}, // starting a game says what is wrong
  );
  if (player.colour !== guest.colour) paint(find("#showcase"), { south: player.colour, north: guest.colour });
  const changes = await Promise.all([
    rules !== usual.rules && describeRules(rules).then(({ label }) => label),
    real && t("home.real"),
  ]).catch(() => []);
  if (JSON.stringify(chosen) !== JSON.stringify(choices())) return;
  find("#choices").textContent = changes.map((change) => (change ? ` · ${change}` : "")).join("");
}

/** Offers the games in which a friend is waiting, or else the unfinished game or match that was played last. */
async function offerToResume() {
  const answer = await api("GET /api/continue", { person: (await currentPerson()).id, limit: 1 });
  if (answer.played) welcomeBack();
  const [game] = answer.games;
  find("#turns").hidden = true;
  if (answer.your_turn.length > 0) return showResume((await loadTurns()).showTurns(answer.your_turn, game), true);
  if (!game) return showResume(null, false);
  const players = t("site.players", { South: game.seats.south.label, North: game.seats.north.label });
  // Someone who has just left a game most likely wants it back, unless it will be days until their turn.
  const wanted = Date.now() - Date.parse(game.updated) < recentGame && game.pace !== "slow" && !game.by_message;
  showResume({ title: t("home.resume"), text: kindOf(game).label ?? players, href: linkTo(gamePath(game)) }, wanted);
}

/**
 * @param {{title: string, text: string, href: string} | null} way
 * @param {boolean} bright whether it is the one obvious thing to press
 */
function showResume(way, bright) {
  const link = find("#resume", HTMLAnchorElement);
  link.hidden = !way;
  link.classList.toggle("primary", bright);
  find("#computer").classList.toggle("primary", !bright && !document.querySelector("#learn-first"));
  if (!way) return;
  link.replaceChildren(html("b", {}, way.title), html("span", {}, way.text), icon("next"));
  link.href = way.href;
}

/** Puts playing first, for someone who needs no lesson. */
function welcomeBack() {
  document.querySelector("#learn-first")?.remove();
  find("#computer").classList.add("primary", "all-columns");
}

/** Brings the level on offer up to date, and lets people who share the device say who is playing. */
async function followPerson() {
  find("#puzzle-solved").hidden = !(await currentPerson()).puzzles.today;
  find("#puzzle-open").hidden = !find("#puzzle-solved").hidden;
  await showPicker([]);
  if (document.querySelector("#learn-first")) return;
  const { unclaimed } = await fetchProgress();
  showChoices();
  if (unclaimed.length > 0) await showPicker(unclaimed);
}

/** @param {string[]} unclaimed */
async function showPicker(unclaimed) {
  const picker = find("#person");
  if ((await everybody()).length + unclaimed.length < 2 || picker.contains(document.activeElement)) return;
  await (await loadPicker()).showPersonPicker(picker, unclaimed, refresh);
  picker.hidden = false;
}

/** Shows what depends on this device's play. */
function refresh() {
  if (recall("played") || recall("dice")) welcomeBack();
  showChoices();
  // Without these the page still starts games, and says so if it cannot.
  offerToResume()
    .then(followPerson)
    .catch(() => {});
}

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  refresh();
});

/** Hands on a link that holds a game, whose code begins with its version. Reports whether there is one. */
function openLink() {
  const linked = /^#\d/.test(location.hash);
  if (linked) location.replace(linkTo(`/open${location.hash}`));
  return linked;
}

addEventListener("hashchange", openLink);
if (!openLink()) refresh();
demonstrate();
