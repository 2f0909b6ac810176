import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { markerIcon } from "../road/markers.js";

/** @import { Side, TeamPlace } from "#api" */

/** The fields for who takes each place in a team. */
export class PlaceFields {
  #rows;

  /**
   * @param {Side} side
   * @param {TeamPlace[]} places
   * @param {number} longestName
   */
  constructor(side, places, longestName) {
    const team = t(`site.${side}`);
    this.#rows = places.map((place, i) => {
      const label = `${team} ${i + 1}`;
      const name = html("input", { "aria-label": label, placeholder: label, maxlength: longestName, dir: "auto" });
      const computer = html("input", { type: "checkbox", "aria-label": `${label}: ${t("teams.computer")}` });
      name.value = place.name ?? "";
      computer.checked = !!place.computer;
      const toggle = html("label", { class: "switch" }, html("span", {}, t("teams.computer")), computer);
      return {
        name,
        computer,
        row: html("div", { class: "row place" }, markerIcon({ side, player: i + 1 }), name, toggle),
      };
    });
    this.element = html("fieldset", {}, html("legend", {}, team), ...this.#rows.map(({ row }) => row));
  }

  /** @returns {TeamPlace[]} */
  get value() {
    return this.#rows.map(({ name, computer }) => ({ name: name.value.trim(), computer: computer.checked }));
  }
}
