// The rules and print pages: their pictures, and the dialog that chooses another rule set.

import { choices, start } from "../home/choices.js";
import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { RulesForm } from "../lib/rules-form.js";
import { drawDiagrams, drawDice } from "./diagrams.js";

drawDice();
drawDiagrams();
document.querySelector("#print")?.addEventListener("click", () => print());
const play = document.querySelector("#play");
play?.addEventListener("click", () => start("computer", { ...choices(), rules: play.getAttribute("value") ?? "" }));
offerRules(find("#other-rules form", HTMLFormElement)).catch(toast);

/** @param {HTMLFormElement} form */
async function offerRules(form) {
  /** @type {RulesForm | undefined} */
  let fields;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!fields || form.querySelector(".error:not([hidden])")) return;
    const url = new URL(location.href);
    url.searchParams.set("rules", fields.value);
    url.hash = "";
    location.assign(url);
  });
  fields = new RulesForm(await api("/api/setup"), { rules: form.dataset.rules });
  find("details", HTMLDetailsElement, fields.element).open = true;
  form.prepend(fields.element);
}
