// A whole class's guesses and throws, for the teacher to project. The theory stays hidden
// until the teacher shows it. A page that uses this needs what chart.js does.

import { throwTile } from "../board/dice.js";
import { html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { numeral, sum, ThrowChart, topOf } from "./chart.js";

/** @import { Pool } from "#api" */
/** @import { Theory } from "./chart.js" */

const sources = /** @type {const} */ (["kernels", "real", "die"]);

export class ThrowPool {
  /** @type {Pool} */
  #pooled = { guesses: [], kernels: [], real: [], die: [] };
  #guesses = html("ol");
  #theory = html("input", { type: "checkbox" });
  #charts;

  /**
   * @param {HTMLElement} host is filled; CSS may give it a height, and its font size sets the labels'
   * @param {{kernels: Theory, die: Theory}} theory
   */
  constructor(host, theory) {
    this.#charts = sources.map((source) => {
      const element = html("div", { "data-source": source });
      const chart = new ThrowChart(element, source === "die" ? theory.die : theory.kernels, t(`chart.${source}`));
      return { source, element, chart };
    });
    this.#theory.addEventListener("change", () => this.show(this.#pooled));
    host.classList.add("pool");
    host.replaceChildren(
      html(
        "div",
        { class: "pool-head" },
        html("div", { class: "pool-guesses" }, html("b", {}, t("chart.guesses")), this.#guesses),
        html("label", { class: "switch" }, html("span", {}, t("chart.show_theory")), this.#theory),
      ),
      html("div", { class: "pool-charts" }, ...this.#charts.map(({ element }) => element)),
    );
    this.show(this.#pooled);
  }

  /** @param {Pool} pooled */
  show(pooled) {
    this.#pooled = pooled;
    const top = topOf(...sources.map((source) => pooled[source]));
    for (const { source, element, chart } of this.#charts) {
      element.hidden = source !== "kernels" && sum(pooled[source]) === 0;
      chart.show(pooled[source], { theory: this.#theory.checked, top });
    }
    const guesses = [1, 2, 3, 4, 5].map((value) => throwTile(value));
    this.#guesses.replaceChildren(
      ...[...guesses, t("chart.all_same")].map((guess, i) =>
        html("li", {}, guess, " × ", html("b", {}, numeral(pooled.guesses[i] ?? 0))),
      ),
    );
  }
}
