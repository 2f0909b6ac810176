// The puzzles page. Its address names the puzzle: none for today's, or a level and a seed.

import { find } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";
import { Challenge } from "./challenge.js";
import { address, Consultant } from "./consult.js";
import { say, share } from "./parts.js";
import { Table } from "./table.js";

/** @import { Puzzle } from "./types.js" */
/** @typedef {{level?: string | null, seed?: string | null}} Choice */

const remembered = 200; // puzzles that will not count a second time

const asked = new URLSearchParams(location.search);
const rules = asked.get("rules");
const table = new Table(find("#table"));
const challenge = new Challenge(find("#challenge"), table);
const coach = new Consultant((note) => say("#waiting", note));

/** @type {Choice} */
let choice = { level: asked.get("level"), seed: asked.get("seed") };
let link = location.pathname + location.search;

/** @returns {{solved: number, streak: number, longest: number, met: string[]}} */
function progress() {
  return { solved: 0, streak: 0, longest: 0, met: [], ...recall("puzzles") };
}

/**
 * Counts the first answer to a puzzle.
 * @param {string} id
 * @param {boolean} right
 */
function count(id, right) {
  const { solved, streak, longest, met } = progress();
  if (met.includes(id)) return;
  const run = right ? streak + 1 : 0;
  const now = { solved: solved + Number(right), streak: run, longest: Math.max(longest, run) };
  remember("puzzles", { ...now, met: [...met, id].slice(-remembered) });
  showProgress();
}

function showProgress() {
  for (const name of /** @type {const} */ (["solved", "streak", "longest"])) say(`#${name}`, String(progress()[name]));
}

/** @param {Date} day */
function localDate(day) {
  return new Date(day.getTime() - day.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** @param {Choice} wanted */
async function load(wanted) {
  choice = wanted;
  challenge.stop();
  const today = wanted.level ? undefined : new Date();
  for (const kind of find("#kinds").querySelectorAll("input")) kind.checked = kind.value === (wanted.level ?? "daily");
  try {
    const query = today ? { date: localDate(today) } : wanted;
    show(await coach.ask("puzzle", { ...query, rules }), today);
  } catch (error) {
    find("#puzzle").hidden = true;
    find("#failure").hidden = false;
    find("#problem").textContent = /** @type {Error} */ (error).message;
    table.board.offer([]);
  }
}

/**
 * @param {Puzzle} puzzle
 * @param {Date} [today] for the daily puzzle
 */
function show(puzzle, today) {
  const { board, moves, level, seed } = puzzle;
  const id = address("/puzzles", { level, seed, rules });
  link = id;
  history.replaceState(null, "", today ? address("/puzzles", { rules }) : id);

  const date = today?.toLocaleDateString(language, { day: "numeric", month: "long" });
  const title = date ? [t("coach.puzzle.of", { Date: date }), t(`coach.level.${level}`)] : [t(`coach.puzzle.${level}`)];
  say("#puzzle-title", (rules ? [...title, puzzle.rules_name] : title).join(" · "));
  find("#failure").hidden = true;
  find("#puzzle").hidden = false;
  const analyse = find("#analyse", HTMLAnchorElement);
  analyse.href = address("/analysis", { rules, position: board.position, throw: puzzle.throw });
  analyse.hidden = true;

  table.turn(board.turn);
  challenge.set({
    ...puzzle,
    prompt: t("coach.puzzle.prompt", { Name: table.names[board.turn], Throw: puzzle.throw }),
    lure: moves.find(({ move }) => move === puzzle.obvious) ?? moves[1],
    onward: t("coach.puzzle.next"),
    onOnward: () => load({ level }).then(() => find("#puzzle-title").focus({ preventScroll: true })),
    onAnswer: (right) => {
      analyse.hidden = false;
      count(id, right);
    },
  });
}

find("#kinds").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) load(target.value === "daily" ? {} : { level: target.value });
});
find("#again").addEventListener("click", () => load({ level: choice.level }));
find("#share").addEventListener("click", () => share(link));

showProgress();
load(choice);
