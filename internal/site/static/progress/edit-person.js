// Renaming the current person, joining another with them, and removing them.

import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { askForName } from "../lib/ask-name.js";
import { ask } from "../lib/dialog.js";
import { button, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { joinPeople, personNamed } from "../lib/naming.js";
import { currentPerson, everybody, localDate, peopleChanged, seat, switchPerson } from "../lib/person.js";

/** @import { Person } from "#api" */

/**
 * Returns once the dialog has closed.
 * @param {string[]} unclaimed names in the device's games that no person has
 */
export async function editPerson(unclaimed) {
  const person = await currentPerson();
  const others = [
    ...(await everybody()).filter((other) => other !== person),
    ...unclaimed.map((name) => ({ name, label: name })),
  ];
  const more = html("div", { class: "fields" });
  /** @type {(change: () => Promise<boolean>) => () => void} */
  const closing = (change) => () => change().then((done) => done && more.closest("dialog")?.close(), toast);

  if (others.length > 0) {
    const select = html("select", {}, ...others.map(({ label }) => html("option", {}, label)));
    const take = closing(() => join(person, others[select.selectedIndex]));
    const field = html("label", { class: "field" }, html("span", {}, t("progress.person.other")), select);
    more.append(field, button(t("progress.person.join"), take));
  }
  if (person.name) {
    const forget = closing(() => remove(person));
    more.append(button(t("progress.person.remove"), forget, "quiet"));
  }
  const take = (/** @type {string} */ name) => rename(person, name);
  await askForName({ title: person.label, confirm: t("progress.person.rename"), name: person.name, take }, more);
}

/** @type {(person: Person, name: string) => Promise<void>} */
async function rename({ id }, name) {
  const renamed = peopleChanged(await api("POST /api/people/{id}", { id, body: { name }, today: localDate() }));
  seat("player", { person: renamed.id });
}

/** @type {(person: Person, other: Person | {name: string, label: string}) => Promise<boolean>} */
async function join(person, other) {
  const text = t("progress.person.join.text", { Other: other.label, Person: person.label });
  if (!(await ask({ title: t("progress.person.join.title"), text, confirm: t("progress.person.join") }))) return false;
  await joinPeople(person, "id" in other ? other : await personNamed(other.name));
  return true;
}

/** @param {Person} person */
async function remove({ id, name }) {
  const title = t("progress.person.remove.title", { Person: name });
  if (!(await ask({ title, text: t("progress.person.remove.text"), confirm: t("progress.person.remove") }))) {
    return false;
  }
  await switchPerson(peopleChanged(await api("DELETE /api/people/{id}", { id, today: localDate() })));
  return true;
}
