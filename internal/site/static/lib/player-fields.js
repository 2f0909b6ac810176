import { beadIcon, html, paint } from "./dom.js";
import { t } from "./i18n.js";

/** @import { Setup, Side } from "#api" */

/** The fields for one player's name and bead colour. */
export class PlayerFields {
  #name;
  #colours;

  /**
   * @param {Setup} setup
   * @param {Side} side
   * @param {string} label
   */
  constructor({ colours, max_name }, side, label) {
    this.#name = html("input", { name: `${side}-name`, maxlength: max_name, autocomplete: "off", dir: "auto" });
    this.#name.placeholder = t("site.player.optional");
    this.#colours = colours.map(({ value, label }) => {
      return html("input", { type: "radio", name: `${side}-colour`, value, "aria-label": label, title: label });
    });
    const swatches = this.#colours.map((input) => {
      const swatch = html("label", {}, input, beadIcon(side));
      paint(swatch, { [side]: input.value });
      return swatch;
    });
    this.nameField = html("label", { class: "field" }, html("span", {}, label), this.#name);
    const group = { class: "swatches", role: "radiogroup", "aria-label": t("site.player.colour") };
    this.element = html("fieldset", { "aria-label": label }, this.nameField, html("div", group, ...swatches));
  }

  get name() {
    return this.#name.value.trim();
  }

  set name(name) {
    this.#name.value = name;
  }

  get colour() {
    return this.#colours.find((input) => input.checked)?.value ?? "";
  }

  set colour(colour) {
    for (const input of this.#colours) input.checked = input.value === colour;
  }

  /**
   * Gives up a colour that the opponent has, for the first one that is free.
   * @param {string} taken
   */
  avoid(taken) {
    if (this.colour && this.colour !== taken) return;
    this.colour = this.#colours.find((input) => input.value !== taken)?.value ?? "";
  }

  /** @param {string} taken a colour that cannot be chosen */
  forbid(taken) {
    this.avoid(taken);
    for (const input of this.#colours) input.disabled = input.value === taken;
  }
}
