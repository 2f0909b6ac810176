// The review page: gets a record from a hosted game or from the reader, and shows its review.
// A record that the reader gave is kept in the tab's history, so that it outlasts a reload.
// Its address is ?record=N, for its Nth game, which leaves plain /review to mean the form.

import { address, linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { ApiError, api, isTemporary, send } from "../lib/api.js";
import { find, html, paint } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Consultant } from "./consult.js";
import { followAddress, say, showFailure } from "./parts.js";
import { Replay } from "./replay.js";
import { figuresTable, throwsTable } from "./summary.js";

/** @import { Side } from "../lib/types.js" */
/** @import { Review } from "./types.js" */

/**
 * @typedef {object} Place
 * @property {ArrayBuffer} [record]
 * @property {number} [step]
 */

const largestRecord = 1 << 20; // as the server has it; a file is read whole before it is sent
const restBeforeSaving = 250; // ms; browsers limit how often history may change

const coach = new Consultant((note) => say("#waiting", note));
const pasted = find("#pasted", HTMLTextAreaElement);
const games = find("#games", HTMLSelectElement);

/** @type {Review["games"]} those of the record on show */
let listed = [];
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
  listed = review.games;
  showHead(review.game);
  const faulty = listed.filter(({ error }) => error).length;
  const notes = [
    faulty > 0 && t("coach.review.faulty", { Count: faulty }),
    review.rules !== "standard" && t("coach.review.rules", { Rules: review.rules_name }),
    ...review.notes,
  ];
  say("#verdict", review.verdict);
  say("#notes", notes.filter(Boolean).join(" "));
  find("#review").classList.remove("blank");
  find("#figures").replaceChildren(figuresTable(review));
  find("#throws").replaceChildren(throwsTable(review));
  replay.open(review, options);
}

/**
 * Names one of the record's games, and shows nothing else.
 * @param {number} game from 1
 */
function showHead(game) {
  showFailure();
  find("#upload").hidden = true;
  find("#review").hidden = false;
  find("#review").classList.add("blank");
  say("#title", listed[game - 1].title ?? t("coach.review.unreadable", { Number: game }));
  say("#verdict", "");
  say("#notes", "");
  find("#game-choice").hidden = listed.length === 1;
  find("#game-choice").after(find("#failure"));
  games.replaceChildren(...listed.map(({ title, error }, i) => html("option", {}, `${i + 1}. ${title ?? error}`)));
  games.selectedIndex = game - 1;
}

/** @param {unknown} [error] */
function askForRecord(error) {
  coach.forget();
  find("#review").hidden = true;
  find("#upload").hidden = false;
  find("#upload .lead").after(find("#failure"));
  showFailure(error);
}

/** @param {string} id */
async function openHosted(id) {
  const path = `/api/games/${encodeURIComponent(id)}`;
  const [{ seats, you }, record] = await Promise.all([api(path), send(`${path}/record`, {}).catch(() => undefined)]);
  if (!record?.ok) throw new ApiError(record?.status ?? 0, {});
  paint(find("#review"), { south: seats.south.colour, north: seats.north.colour });
  show(await reviewOf(await record.blob()), { step: history.state?.step, side: you.length === 1 ? you[0] : undefined });
}

/** @param {number} game of the record that this entry of the history holds */
async function openKept(game) {
  /** @type {Place} */
  const { record, step } = history.state ?? {};
  if (!record) throw new Error(t("coach.upload.elsewhere"));
  try {
    show(await reviewOf(new Blob([record]), game), { step });
  } catch (error) {
    if (isTemporary(error)) throw error;
    // The record's other games stay on offer.
    listed = (await reviewOf(new Blob([record]))).games;
    if (!listed[game - 1]) throw error;
    showHead(game);
    showFailure(error);
  }
}

/** Shows what the address and the history stand for. */
async function restore() {
  clearTimeout(saving);
  const { game: hosted, record: number } = Object.fromEntries(new URLSearchParams(location.search));
  find("#review").removeAttribute("style");
  try {
    if (hosted) await openHosted(hosted);
    else if (number) await openKept(Number(number));
    else askForRecord();
  } catch (error) {
    askForRecord(error);
  }
}

/** @param {number} game which of the kept record's games */
const addressOf = (game) => linkTo(address("/review", { record: game }));

/** @param {Blob} file sent as it is, for the server to find its encoding */
async function open(file) {
  try {
    if (file.size > largestRecord) throw new Error(t("coach.upload.too_large"));
    const record = await file.arrayBuffer().catch(() => Promise.reject(new Error(t("coach.upload.unreadable"))));
    const review = await reviewOf(new Blob([record]));
    clearTimeout(saving);
    history.pushState({ record }, "", addressOf(review.game));
    find("#review").removeAttribute("style");
    show(review);
    scrollTo(0, 0);
    find("#title").focus();
  } catch (error) {
    if (!find("#review").hidden) return toast(error);
    askForRecord(error);
    find("#again").hidden = true; // the address does not hold this record, so the form is the way to try again
    find("#failure").scrollIntoView({ block: "nearest" });
  }
}

games.addEventListener("change", () => {
  const game = games.selectedIndex + 1;
  history.replaceState({ record: history.state.record }, "", addressOf(game));
  showHead(game);
  restore();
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

followAddress(restore);
