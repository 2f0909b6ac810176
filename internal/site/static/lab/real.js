// Tallies of real kernels, tapped in one at a time or typed as totals.

import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ThrowChart } from "./chart.js";

/** @import { Work } from "./work.js" */

const most = 999; // which a class accepts

/**
 * Returns a function that draws the part again.
 * @param {import("./chart.js").Theory} theory
 * @param {Work} work
 * @param {() => void} save
 */
export function prepareRealKernels(theory, work, save) {
  const chart = new ThrowChart(find("#real-chart"), theory, t("chart.real"));
  const draw = () => chart.show(work.real, { theory: find("#theory", HTMLInputElement).checked });
  const problem = find("#miscount");
  problem.textContent = t("lab.real.wrong", { Most: most });

  for (const { throw: Throw } of theory.throws) {
    const field = html("input", {
      inputmode: "numeric",
      placeholder: "0",
      "aria-label": t("lab.real.count", { Throw }),
    });
    const add = html(
      "button",
      { class: "button", type: "button", "aria-label": `+1: ${t("lab.real.add", { Throw })}` },
      "+1",
    );
    const read = () => {
      const typed = field.value.trim();
      const valid = /^\d*$/.test(typed) && Number(typed) <= most;
      field.setAttribute("aria-invalid", String(!valid));
      problem.hidden = !document.querySelector(".lab-tallies [aria-invalid=true]");
      if (!valid) return;
      work.real[Throw - 1] = Number(typed);
      save();
      draw();
    };
    field.value = String(work.real[Throw - 1] || "");
    field.addEventListener("input", read);
    add.addEventListener("click", () => {
      field.value = String(Math.min(work.real[Throw - 1] + 1, most));
      read();
    });
    find(".lab-tallies").append(html("div", { class: "column" }, add, field));
  }
  return draw;
}
