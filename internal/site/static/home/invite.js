// Asks an inviter for the name that the invitation will give.

import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { playAs } from "../lib/naming.js";
import { PlayerFields } from "../lib/player-fields.js";
import { start } from "./choices.js";

export async function askName() {
  const player = new PlayerFields(await api("GET /api/setup"), "south", t("site.player.your_name"));
  find("#inviter").replaceChildren(player.nameField);
  find("#invite form").onsubmit = (event) => {
    event.preventDefault();
    playAs(player.name).then(() => start("link"), toast);
  };
  find("#invite", HTMLDialogElement).showModal();
  find("#inviter input").focus();
}
