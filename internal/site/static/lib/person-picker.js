import { toast } from "./announce.js";
import { askForName } from "./ask-name.js";
import { find, html, icon } from "./dom.js";
import { t } from "./i18n.js";
import { personNamed, playAs } from "./naming.js";
import { currentPerson, everybody, switchPerson } from "./person.js";

/**
 * Fills an element with the choice of who is playing.
 * @param {HTMLElement} host
 * @param {string[]} unclaimed names in the device's games that no person has
 * @param {() => void} onChange
 */
export async function showPersonPicker(host, unclaimed, onChange) {
  const people = await everybody();
  const options = [
    ...people.map((person) => ({ label: person.label, take: () => switchPerson(person) })),
    ...unclaimed.map((name) => ({ label: name, take: async () => switchPerson(await personNamed(name)) })),
    {
      label: t("site.person.new"),
      take: () => askForName({ title: t("site.person"), confirm: t("site.person.add"), take: playAs }),
    },
  ];
  const labels = options.map(({ label }) => html("option", {}, label));
  const select = html("select", { "aria-label": t("site.person") }, ...labels);
  select.selectedIndex = people.indexOf(await currentPerson());
  select.addEventListener("change", async () => {
    const { label, take } = options[select.selectedIndex];
    try {
      await take();
      const left = unclaimed.filter((name) => name !== label);
      await showPersonPicker(host, left, onChange);
      find("select", HTMLElement, host).focus();
      onChange();
    } catch (error) {
      select.selectedIndex = people.indexOf(await currentPerson());
      toast(error);
    }
  });
  host.replaceChildren(icon("people"), select);
}
