// The review page: gets a record from a hosted game or from the reader, and shows its review.
// A record that the reader gave is kept in the tab's history, so that it outlasts a reload.

import { toast } from "../lib/announce.js";
import { ApiError, api } from "../lib/api.js";
import { find, html, paint } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Consultant } from "./consult.js";
import { say } from "./parts.js";
import { Replay } from "./replay.js";
import { figuresTable, throwsTable } from "./summary.js";

/** @import { Side } from "../lib/types.js" */
/** @import { Review } from "./types.js" */

/**
 * @typedef {object} Place
 * @property {ArrayBuffer} [record]
 * @property {number} [game] which of the record's games, from 1
 * @property {number} [step]
 */

const largestRecord = 1 << 20; // as the server has it; a file is read whole before it is sent
const restBeforeSaving = 250; // ms; browsers limit how often history may change

const coach = new Consultant((note) => say("#waiting", note));
const pasted = find("#pasted", HTMLTextAreaElement);
const games = find("#games", HTMLSelectElement);

let saving = 0;
const replay = new Replay((step) => {
  clearTimeout(saving);
  saving = setTimeout(() => history.replaceState({ ...history.state, step }, ""), restBeforeSaving);
});

/**
 * @param {Blob} record
 * @param {number} [game]
 * @returns {Promise<Review>}
 */
function reviewOf(record, game) {
  say("#waiting", t("coach.review.working"));
  return coach.ask("review", { game }, record);
}

/**
 * @param {Review} review
 * @param {{step?: number, side?: Side}} [options]
 */
function show(review, options = {}) {
  find("#upload").hidden = true;
  find("#review").hidden = false;
  say("#title", review.games[review.game - 1].title ?? "");
  say("#verdict", review.verdict);
  say(
    "#notes",
    [review.rules !== "standard" ? t("coach.review.rules", { Rules: review.rules_name }) : "", ...review.notes]
      .join(" ")
      .trim(),
  );
  find("#game-choice").hidden = review.games.length === 1;
  games.replaceChildren(
    ...review.games.map(({ title, error }, i) => html("option", {}, `${i + 1}. ${title ?? error}`)),
  );
  games.selectedIndex = review.game - 1;
  find("#figures").replaceChildren(figuresTable(review));
  find("#throws").replaceChildren(throwsTable(review));
  replay.open(review, options);
}

/** @param {unknown} [error] */
function askForRecord(error) {
  coach.forget();
  find("#review").hidden = true;
  find("#upload").hidden = false;
  say("#problem", error instanceof Error ? error.message : "");
}

/** @param {string} id */
async function openHosted(id) {
  const path = `/api/games/${encodeURIComponent(id)}`;
  const [{ seats, you }, record] = await Promise.all([api(path), fetch(`${path}/record`).catch(() => undefined)]);
  if (!record?.ok) throw new ApiError(record?.status ?? 0, {});
  paint(find("#review"), { south: seats.south.colour, north: seats.north.colour });
  show(await reviewOf(await record.blob()), { step: history.state?.step, side: you.length === 1 ? you[0] : undefined });
}

/** Shows what the address and the history stand for. */
async function restore() {
  clearTimeout(saving);
  /** @type {Place} */
  const { record, game, step } = history.state ?? {};
  const hosted = new URLSearchParams(location.search).get("game");
  try {
    if (record) show(await reviewOf(new Blob([record]), game), { step });
    else if (hosted) await openHosted(hosted);
    else askForRecord();
  } catch (error) {
    askForRecord(error);
  }
}

/** @param {Blob} file sent as it is, for the server to find its encoding */
async function open(file) {
  try {
    if (file.size > largestRecord) throw new Error(t("coach.upload.too_large"));
    const record = await file.arrayBuffer();
    const review = await reviewOf(new Blob([record]));
    clearTimeout(saving);
    history.pushState({ record }, "", location.pathname);
    find("#review").removeAttribute("style");
    show(review);
    scrollTo(0, 0);
    find("#title").focus();
  } catch (error) {
    if (find("#review").hidden) askForRecord(error);
    else toast(error);
  }
}

games.addEventListener("change", async () => {
  const { record } = history.state;
  try {
    const review = await reviewOf(new Blob([record]), games.selectedIndex + 1);
    history.replaceState({ record, game: review.game }, "");
    show(review);
  } catch (error) {
    toast(error);
  }
});

const chooser = find("#file", HTMLInputElement);
find("#choose").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await open(chooser.files[0]);
  chooser.value = "";
});
find("#upload").addEventListener("submit", (event) => {
  event.preventDefault();
  open(new Blob([pasted.value]));
});

/**
 * Opens a file or text that was dropped or pasted anywhere on the page.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  const text = event.target === pasted ? "" : data?.getData("text/plain");
  const record = data?.files[0] ?? (text && new Blob([text]));
  if (!record) return;
  event.preventDefault();
  open(record);
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => event.preventDefault());
for (const name of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(name, () => find("#upload").classList.toggle("dragging", name === "dragover"));
}
addEventListener("popstate", restore);

restore();
