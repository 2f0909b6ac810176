// The pupils on the teacher's page: how they stand, their finished games, and correcting either.

import { linkTo } from "../lib/address.js";
import { ask } from "../lib/dialog.js";
import { button, find, html, onPress } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { recordOf } from "./classes.js";
import { hideNames, nameOf, namesIn } from "./names.js";

/** @import { Meeting, Order, Pairing, Pupil } from "#api" */

export class Standings {
  #dialog = find("#pupil", HTMLDialogElement);
  #field = find("#pupil input", HTMLInputElement);
  /** The pupil whom the dialog is about. */
  #chosen = 0;
  #direct;
  #shown = "";
  #resultsShown = "";
  /** @type {Meeting | undefined} */
  #meeting;
  /** @type {Map<number, HTMLElement>} A row outlasts the news, so that a tap or the keyboard does not lose it. */
  #rows = new Map();

  /** @param {(order: Order) => Promise<boolean>} direct */
  constructor(direct) {
    this.#direct = direct;
    onPress(find("#figures button"), () => {
      direct({ action: this.#chosenPupil?.lab === "pooled" ? "strike" : "restore", pupil: this.#chosen });
    });
    find("#ranking").addEventListener("change", () => this.#meeting && this.show(this.#meeting));
    find("#pupil form").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (await direct({ action: "rename", pupil: this.#chosen, name: this.#field.value })) this.#dialog.close();
    });
    onPress(find("#remove"), async () => {
      const title = t("class.remove.title", { Name: find("#pupil-title").textContent ?? "" });
      if (!(await ask({ title, text: t("class.remove.text"), confirm: t("class.remove") }))) return;
      if (await direct({ action: "remove", pupil: this.#chosen })) this.#dialog.close();
    });
  }

  get #chosenPupil() {
    return this.#meeting?.pupils.find(({ number }) => number === this.#chosen);
  }

  #showFigures() {
    const { lab, real } = this.#chosenPupil ?? { lab: "none", real: [] };
    find("#figures").hidden = lab === "none";
    if (lab === "none") return;
    find("#figures p").textContent = `${t("class.lab.real", { Counts: real.join(", ") })} ${t(`class.lab.${lab}`)}`;
    find("#figures button").textContent = t(lab === "pooled" ? "class.lab.strike" : "class.lab.restore");
  }

  /** @param {Meeting} meeting */
  show(meeting) {
    this.#meeting = meeting;
    this.#showFigures();
    const results = meeting.pairings.filter(({ result }) => result !== "*");
    const measured = meeting.pupils.some(({ skill }) => skill !== null);
    const bySkill = measured && find("#ranking :checked", HTMLInputElement).value === "skill";
    const state = JSON.stringify([meeting.pupils, meeting.ended, results, bySkill, hideNames.checked]);
    if (state === this.#shown) return;
    this.#shown = state;

    const list = find("#standings");
    const pupils = bySkill ? rankedBySkill(meeting.pupils) : meeting.pupils;
    for (const [i, pupil] of pupils.entries()) {
      const row = this.#rows.get(pupil.number) ?? this.#addRow(pupil.number);
      const placed = bySkill ? pupil.skill !== null : results.some(({ struck }) => !struck);
      row.firstElementChild?.replaceChildren(...describe(meeting, pupil, placed));
      row.classList.toggle("away", !pupil.here && !meeting.ended);
      if (list.children[i] !== row) list.insertBefore(row, list.children[i] ?? null);
    }
    while (list.children.length > pupils.length) list.lastElementChild?.remove();

    find("#pupils").hidden = pupils.length === 0;
    find("#ranking").hidden = find("#skill-note").hidden = !measured;
    find("#finished").hidden = find("#records").hidden = results.length === 0;
    this.#showResults(meeting, results);
  }

  /**
   * They are left alone while only the pupils' doings change, so that a tap is not lost.
   * @param {Meeting} meeting
   * @param {Pairing[]} results
   */
  #showResults(meeting, results) {
    const state = JSON.stringify([results, results.map((pairing) => namesIn(meeting, pairing)), hideNames.checked]);
    if (state === this.#resultsShown) return;
    this.#resultsShown = state;
    find("#finished ul").replaceChildren(...results.map((pairing) => result(meeting, pairing, this.#direct)));
  }

  /** @param {number} number */
  #addRow(number) {
    const open = html("button", { type: "button", "aria-haspopup": "dialog" });
    onPress(open, () => {
      if (!this.#meeting) return;
      const name = nameOf(this.#meeting, number);
      this.#chosen = number;
      this.#field.value = hideNames.checked ? "" : name;
      find("#pupil-title").textContent = name;
      this.#showFigures();
      this.#dialog.showModal();
    });
    const row = html("li", {}, open);
    this.#rows.set(number, row);
    return row;
  }
}

/** @param {Pupil[]} pupils */
function rankedBySkill(pupils) {
  const skill = (/** @type {Pupil} */ pupil) => pupil.skill ?? -1;
  const placed = pupils.map((pupil) => ({
    ...pupil,
    place: 1 + pupils.filter((other) => skill(other) > skill(pupil)).length,
  }));
  return placed.sort((a, b) => a.place - b.place);
}

/**
 * @param {Meeting} meeting
 * @param {Pupil} pupil
 * @param {boolean} placed
 */
function describe(meeting, pupil, placed) {
  const doing = meeting.ended ? "" : pupil.here ? t(`class.doing.${pupil.state}`) : t("class.away");
  const about = [recordOf(pupil), pupil.skill !== null && t("class.skill", { Skill: pupil.skill })].filter(Boolean);
  return [
    html("b", { class: "place" }, placed ? `${pupil.place} ` : ""),
    html("bdi", {}, nameOf(meeting, pupil.number)),
    html("span", { class: `doing ${pupil.here ? pupil.state : ""}` }, ` ${doing} `),
    html("span", { class: "record" }, about.join(" · ") || t("class.record.none")),
  ];
}

/**
 * @param {Meeting} meeting
 * @param {Pairing} pairing
 * @param {(order: Order) => unknown} direct
 */
function result(meeting, pairing, direct) {
  const { game, round, result, score, struck } = pairing;
  const names = namesIn(meeting, pairing);
  const [south, north] = Object.entries(names).map(([side, name]) =>
    html(side === result ? "b" : "span", {}, html("bdi", {}, name)),
  );
  // A review shows the names.
  const review = hideNames.checked ? {} : { href: linkTo(`/review?game=${game}`), target: "_blank" };
  const prefix = round > 0 && html("span", { class: "soft" }, `${t("class.round", { Round: round })} · `);
  const link = html("a", review, `${score.south}–${score.north}`);
  const action = struck ? "restore" : "strike";
  const change = button(t(`class.result.${action}`), () => direct({ action, game }), "quiet small");
  change.append(
    html("span", { class: "unseen" }, ` (${t("site.players", { South: names.south, North: names.north })})`),
  );
  return html(
    "li",
    { class: "row spread" },
    html(struck ? "s" : "span", {}, prefix, south, " ", link, " ", north),
    change,
  );
}
