import { api } from "./api.js";
import { inform } from "./dialog.js";
import { find, html, icon } from "./dom.js";
import { t } from "./i18n.js";
import { currentPerson, people, sameName, switchPerson } from "./person.js";

/**
 * Fills an element with the choice of who is playing.
 * @param {HTMLElement} host
 * @param {() => void} onChange
 */
export function showPersonPicker(host, onChange) {
  const names = people();
  const labels = [...names.map((name) => name || t("site.person.nameless")), t("site.person.new")];
  const select = html(
    "select",
    { "aria-label": t("site.person") },
    ...labels.map((label) => html("option", {}, label)),
  );
  select.selectedIndex = names.findIndex((name) => sameName(name, currentPerson()));
  select.addEventListener("change", async () => {
    switchPerson(names[select.selectedIndex] ?? ((await askName()) || currentPerson()));
    showPersonPicker(host, onChange);
    find("select", HTMLElement, host).focus();
    onChange();
  });
  host.replaceChildren(icon("people"), select);
}

async function askName() {
  const setup = await api("GET /api/setup").catch(() => undefined);
  const input = html("input", { maxlength: setup?.max_name, required: true, autocomplete: "off", autofocus: true });
  const form = html(
    "form",
    { class: "fields", method: "dialog" },
    html("label", { class: "field" }, html("span", {}, t("site.player.your_name")), input),
    html("button", { class: "button primary", value: "add" }, t("site.person.add")),
  );
  return (await inform(t("site.person"), form)) ? input.value.trim().replace(/\s+/g, " ") : "";
}
