// The page where a teacher makes a class, or finds an earlier one.

import { linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { RulesForm } from "../lib/rules-form.js";
import { addTeacher, day, forget, keep, taught } from "./classes.js";

/** @import { NewClass } from "#api" */

const form = find("#new-class", HTMLFormElement);
const button = find("button", HTMLButtonElement, form);
let creating = false;

// The Back button can bring this page back just as it was left.
addEventListener("pageshow", () => {
  creating = false;
  listEarlier().catch(toast);
});
find("#lost form").addEventListener("submit", (event) => {
  event.preventDefault();
  // The link may be to an address that this server no longer has.
  const [path] = find("#lost input", HTMLInputElement).value.match(/\/c\/\w+\/teacher#[\w-]+/) ?? [];
  if (path) location.assign(linkTo(path));
  else toast(new Error(t("class.lost.wrong")));
});
prepare().catch(toast);

/** Lists the classes that the server knows as this device's, having told it of any that only the browser knew. */
async function listEarlier() {
  const list = async () => (await api("GET /api/classes")).classes;
  let classes = await list();
  const unlisted = taught().filter(({ id }) => !classes.some((room) => room.id === id));
  for (const { id, token } of unlisted) await addTeacher(id, token).catch(({ status }) => status === 404 && forget(id));
  if (unlisted.length > 0) classes = await list();
  const items = classes.map(({ id, name, created }) => {
    const link = html("a", { href: linkTo(`/c/${id}/teacher`), dir: "auto" }, name || t("class.unnamed"));
    return html("li", { class: "spread" }, link, " ", html("span", { class: "soft small" }, day(created)));
  });
  find("#earlier ul").replaceChildren(...items);
  find("#earlier").hidden = items.length === 0;
}

async function prepare() {
  const setup = await api("GET /api/setup");
  const rules = new RulesForm(setup);
  button.before(rules.element);
  find("[name=name]", HTMLInputElement).maxLength = setup.max_name;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, language } = /** @type {NewClass} */ (Object.fromEntries(new FormData(form)));
    create({ name, language, rules: rules.value, mode: "gathering" });
  });
  button.disabled = false;
}

/** @param {NewClass} body */
async function create(body) {
  if (creating) return;
  creating = true;
  try {
    const { token, class: room } = await api("POST /api/classes", { body });
    keep(room, token);
    location.assign(linkTo(`/c/${room.id}/teacher#${token}`));
  } catch (error) {
    creating = false;
    toast(error);
  }
}
