// The dialog of options for a new game. What is chosen stays chosen for next time.

import { api } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepPlayer } from "../lib/person.js";
import { PlayerFields } from "../lib/player-fields.js";
import { ladderLevel } from "../lib/progress.js";
import { RulesForm, selectField } from "../lib/rules-form.js";
import { remember } from "../lib/storage.js";
import { choices, start } from "./choices.js";

/** @import { Setup } from "#api" */

/** @param {() => void} onChange hears of each change that has been kept */
export async function openOptions(onChange) {
  build(await api("GET /api/setup"), onChange);
  find("#options", HTMLDialogElement).showModal();
}

/**
 * @param {Setup} setup
 * @param {() => void} onChange
 */
function build(setup, onChange) {
  const chosen = choices();
  const form = find("#options form", HTMLFormElement);
  const mode = () => find("[name=mode]:checked", HTMLInputElement).value;
  const real = find("[name=real]", HTMLInputElement);
  real.checked = chosen.real;

  const bots = setup.bots.filter((/** @type {{value: string}} */ bot) => bot.value !== "search");
  const level = selectField(t("home.level"), "level", bots);
  level.select.value = chosen.level;
  const aboutLevel = html("p", { class: "field-note" });
  const levelField = html("div", {}, level.field, aboutLevel);

  const lengths = [0, ...setup.matches].map((wins) => ({
    value: String(wins),
    label: wins ? t("site.match.to", { Count: wins }) : t("site.match.none"),
  }));
  const length = selectField(t("home.match"), "match", lengths);

  const player = new PlayerFields(setup, "south", t("site.player.your_name"));
  const guest = new PlayerFields(setup, "north", t("home.guest"));
  Object.assign(player, { colour: setup.colours[0].value }, chosen.player);
  Object.assign(guest, chosen.guest);
  guest.avoid(player.colour);

  // Only a rule set that the server has accepted is kept for next time.
  const rules = new RulesForm(setup, {
    rules: chosen.rules,
    onChange: (accepted) => {
      chosen.rules = accepted.rules;
      keep();
    },
  });

  function keep() {
    Object.assign(chosen, { level: level.select.value, real: real.checked });
    chosen.player = { name: player.name, colour: player.colour };
    chosen.guest = { name: guest.name, colour: guest.colour };
    const { player: one, guest: two, ...game } = chosen;
    // A level that the ladder chose is not kept, so that it can go up.
    remember("game", { ...game, level: game.level === ladderLevel() ? undefined : game.level });
    keepPlayer(one);
    remember("guest", two);
    onChange();
  }

  function showFields() {
    aboutLevel.textContent = bots[level.select.selectedIndex]?.about;
    length.select.value = String(chosen.matches[mode()]);
    levelField.hidden = mode() !== "computer";
    guest.element.hidden = mode() !== "together";
    find("#real-dice").hidden = mode() === "link";
  }

  find("#option-fields").replaceChildren(
    levelField,
    length.field,
    player.element,
    guest.element,
    html("hr"),
    rules.element,
  );
  showFields();
  form.onchange = ({ target }) => {
    if (target === length.select) chosen.matches = { ...chosen.matches, [mode()]: Number(length.select.value) };
    if (target instanceof Node && player.nameField.contains(target) && level.select.value === ladderLevel()) {
      keepPlayer({ name: player.name, colour: player.colour });
      level.select.value = ladderLevel();
    }
    if (target instanceof Node && guest.element.contains(target)) player.avoid(guest.colour);
    guest.avoid(player.colour);
    showFields();
    keep();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    keep();
    start(mode(), { ...chosen, rules: rules.value });
  };
  find("#standard").onclick = () => {
    remember("game", null);
    build(setup, onChange);
    onChange();
  };
}
