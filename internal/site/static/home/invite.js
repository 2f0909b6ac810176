// Asks an inviter how to play, and for a name if the invitation would have none to give.

import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playAs } from "../lib/naming.js";
import { currentPerson } from "../lib/person.js";
import { PlayerFields } from "../lib/player-fields.js";
import { choices, start } from "./choices.js";

export async function invite(chosen = choices()) {
  const player = new PlayerFields(await api("GET /api/setup"), "south", t("site.player.your_name"));
  const named = !!(await currentPerson()).name;
  find("#inviter").replaceChildren(player.nameField);
  find("#inviter").hidden = named;
  const form = find("#invite form", HTMLFormElement);
  form.reset();
  form.onsubmit = (event) => {
    event.preventDefault();
    if (named) start("link", chosen);
    else playAs(player.name).then(() => start("link", chosen), toast);
  };
  find("#invite", HTMLDialogElement).showModal();
  find(named ? "#invite .primary" : "#inviter input").focus();
}
