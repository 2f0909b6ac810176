// Asks an inviter for the name that the invitation will give.

import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepPlayer } from "../lib/person.js";
import { PlayerFields } from "../lib/player-fields.js";
import { choices, start } from "./choices.js";

export async function askName() {
  const player = new PlayerFields(await api("GET /api/setup"), "south", t("site.player.your_name"));
  find("#inviter").replaceChildren(player.nameField);
  find("#invite form").onsubmit = (event) => {
    event.preventDefault();
    const chosen = choices();
    chosen.player.name = player.name;
    keepPlayer(chosen.player);
    start("link", chosen);
  };
  find("#invite", HTMLDialogElement).showModal();
  find("#inviter input").focus();
}
