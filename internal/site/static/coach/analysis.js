// The analysis board. Its address holds the rules, the position and the throw, and
// each move or edit is an entry in the tab's history.

import { throwTile } from "../board/dice.js";
import { describePlace } from "../board/words.js";
import { announce, toast } from "../lib/announce.js";
import { api, describeRules } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { RulesForm } from "../lib/rules-form.js";
import { arrows } from "./arrows.js";
import { address, Consultant } from "./consult.js";
import { tap, withMover } from "./editor.js";
import { isShortcut, ranking, say, share } from "./parts.js";
import { playOn } from "./play-on.js";
import { Table } from "./table.js";

/** @import { Move } from "../lib/types.js" */
/** @import { Tool } from "./editor.js" */
/** @import { Analysis, Ranked } from "./types.js" */

const coach = new Consultant((note) => say("#waiting", note));
const table = new Table(find("#table"), { onMove: (move) => play(/** @type {Ranked} */ (move)) });
const notation = find("#notation", HTMLInputElement);
const second = find("#second", HTMLInputElement);

/** @type {Analysis} */
let analysis;
let chosenThrow = 0;
let editing = false;
let turned = false;

/** Changes wait for each other, so that quick taps each act on the last one's result. */
let changes = Promise.resolve();

/**
 * @param {() => Promise<void>} work
 * @param {(error: Error) => void} refuse
 */
function change(work, refuse = toast) {
  changes = changes.then(work).catch(refuse);
}

/** @returns {{depth: number, last?: Move}} depth counts this page's entries before this one */
const entry = () => history.state ?? { depth: 0 };

function link() {
  const rules = analysis.rules === "standard" ? null : analysis.rules;
  return address("/analysis", {
    rules,
    position: analysis.board.position,
    throw: analysis.winner ? null : chosenThrow,
  });
}

/** @param {string} name */
const checked = (name) => find(`[name=${name}]:checked`, HTMLInputElement).value;

/**
 * Goes on to a position.
 * @param {{rules?: string, position?: string}} query
 * @param {Ranked} [last] the move that leads there
 */
async function visit({ rules = analysis.rules, position }, last) {
  const animation = last && table.board.play(last, last.board);
  try {
    [analysis] = await Promise.all([coach.ask("analysis", { rules, position }), animation]);
    history.pushState({ depth: entry().depth + 1, last }, "", link());
    say("#problem", "");
  } finally {
    await animation;
    draw();
  }
}

/** @param {Ranked} move */
function play(move) {
  const from = analysis;
  const onBoard = find("#table").contains(document.activeElement);
  change(async () => {
    if (analysis !== from) return;
    await visit({ position: move.after }, move);
    announce(`${move.text}. ${find("#standing").textContent}`);
    if (onBoard) table.board.focus();
    if (document.activeElement === document.body) find("#standing").focus({ preventScroll: true });
  });
}

/** Shows what the address stands for, or else the start. */
async function restore() {
  const asked = new URLSearchParams(location.search);
  chosenThrow = Number(asked.get("throw"));
  say("#problem", "");
  try {
    analysis = await coach.ask("analysis", { rules: asked.get("rules"), position: asked.get("position") });
  } catch (error) {
    say("#problem", /** @type {Error} */ (error).message);
    analysis = await coach.ask("analysis", {});
  }
  find("#rules").replaceChildren();
  draw();
  if (editing) await showRules();
}

function draw() {
  const { board, winner, standing, throws } = analysis;
  const mover = board.turn;
  table.show(board, entry().last, Boolean(winner));
  table.weigh(standing, analysis.exact);
  const args = { Name: table.names[winner ?? mover], Percent: standing.percent[mover] };
  const isSecond = board.position.endsWith("2");
  const turn = isSecond ? "coach.analysis.to_throw_again" : "coach.analysis.to_throw";
  say("#standing", t(winner ? "coach.analysis.won" : turn, args));
  say("#rules-name", analysis.rules_name);
  say("#notation-problem", "");
  notation.value = board.position;
  find("#tools").hidden = false;
  find("#estimated").hidden = analysis.exact;
  find("#back").setAttribute("aria-disabled", String(entry().depth === 0));
  find("#play", HTMLButtonElement).disabled = Boolean(winner);
  find("#edit").setAttribute("aria-expanded", String(editing));
  find("#editor").hidden = !editing;
  find("#rankings").hidden = editing;
  find("#throw-choice").hidden = editing || Boolean(winner);
  find(`[name=mover][value=${mover}]`, HTMLInputElement).checked = true;
  find("#second-choice").hidden = analysis.throws_a_turn === 1;
  second.checked = isSecond;

  const tabs = throws.map(({ throw: value, standing }) => {
    const label = html("span", {}, throwTile(value), " ", standing.percent[mover]);
    return html("label", {}, html("input", { type: "radio", name: "throw", value }), label);
  });
  const groups = throws.map(({ throw: value, moves }) => {
    const heading = html("h3", {}, html("span", { class: "unseen" }, `${t("coach.throw")} `), throwTile(value));
    return html("div", { class: "throw-group", "data-throw": value }, heading, ranking(moves, play));
  });
  find("#throws").replaceChildren(...tabs);
  find("#ranked").replaceChildren(...groups);
  choose(chosenThrow);
}

/** @param {number} value the throw whose moves the board shows */
function choose(value) {
  const chosen = analysis.throws.find((analysed) => analysed.throw === value) ?? analysis.throws[0];
  if (!chosen) return;
  chosenThrow = chosen.throw;
  find(`[name=throw][value="${chosenThrow}"]`, HTMLInputElement).checked = true;
  const [list, group] = [find("#ranked"), find(`[data-throw="${chosenThrow}"]`)];
  for (const other of list.children) other.classList.toggle("chosen", other === group);
  list.scrollTop = group.offsetTop - (list.clientHeight - group.offsetHeight) / 2;
  if (editing) return;
  table.board.offer(chosen.moves, chosen.obstacles);
  table.board.mark(arrows(chosen.moves));
}

/** @param {number} value */
function pickThrow(value) {
  change(async () => {
    choose(value);
    history.replaceState(history.state, "", link());
  });
}

/** @param {number} place */
function edit(place) {
  change(async () => {
    await visit({ position: tap(analysis.board.position, place, /** @type {Tool} */ (checked("tool"))) });
    announce(describePlace(analysis.board, place, table.names));
  });
}

async function showRules() {
  if (find("#rules").hasChildNodes()) return;
  /** @param {{rules: string}} chosen */
  const onChange = ({ rules }) => change(() => adopt(rules));
  find("#rules").replaceChildren(new RulesForm(await api("/api/setup"), { rules: analysis.rules, onChange }).element);
}

/** @param {string} rules keep the position if it is of their size, and otherwise begin again */
async function adopt(rules) {
  if (rules === analysis.rules) return;
  const [was, now] = await Promise.all([analysis.rules, rules].map(describeRules));
  const fits = ["rows", "beads"].every((option) => was.values[option] === now.values[option]);
  await visit({ rules, position: fits ? withMover(analysis.board.position, analysis.board.turn, false) : undefined });
}

/** @param {boolean} on */
function setEditing(on) {
  change(async () => {
    editing = on;
    table.board.configure({ onPlace: on ? edit : undefined });
    draw();
    find(on ? "[name=tool]:checked" : "#standing").focus({ preventScroll: true });
    find("#table").scrollIntoView({ block: "nearest" });
    if (on) await showRules();
  });
}

/**
 * @param {string} selector
 * @param {() => unknown} act
 */
function onClick(selector, act) {
  find(selector).addEventListener("click", act);
}

onClick("#back", () => entry().depth > 0 && history.back());
onClick("#edit", () => setEditing(!editing));
onClick("#done", () => setEditing(false));
onClick("#restart", () => change(() => visit({})));
onClick("#share", () => change(() => share(link())));
onClick("#play", () => change(() => playOn(analysis)));
onClick("#flip", () => {
  turned = !turned;
  table.turn(turned ? "north" : "south");
});
find("#throws").addEventListener("change", () => pickThrow(Number(checked("throw"))));
for (const control of [second, ...document.getElementsByName("mover")]) {
  control.addEventListener("change", () => {
    const [side, isSecond] = [checked("mover"), second.checked];
    change(() => visit({ position: withMover(analysis.board.position, side, isSecond) }));
  });
}
find("#notation-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const position = notation.value;
  change(
    () => visit({ position }).then(() => announce(find("#standing").textContent)),
    ({ message }) => {
      notation.value = position;
      say("#notation-problem", message);
    },
  );
});
addEventListener("keydown", (event) => {
  const value = Number(event.key);
  if (isShortcut(event) && analysis?.throws.some((analysed) => analysed.throw === value)) pickThrow(value);
});
addEventListener("popstate", () => change(restore));

change(restore);
