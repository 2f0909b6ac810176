// Offers, once a game has been played, to leave the player only the choices.

import { button, find, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeSettings, settings } from "../lib/settings.js";

// Someone who has passed it over this often has answered.
const mostOffers = 3;

export function offerPace() {
  const banner = find("#pace");
  const answered = settings.paceOffered || settings.paceIgnored >= mostOffers;
  if (answered || settings.autoThrow || settings.autoMove || !banner.hidden) return;
  changeSettings({ paceIgnored: settings.paceIgnored + 1 });
  const answers = [true, false].map((wanted) =>
    button(t(wanted ? "play.pace.yes" : "play.pace.no"), () => {
      changeSettings({ paceOffered: true, autoThrow: wanted, autoMove: wanted });
      for (const name of ["autoThrow", "autoMove"]) find(`[name=${name}]`, HTMLInputElement).checked = wanted;
      banner.hidden = true;
      find("#panel-title").focus();
    }),
  );
  banner.replaceChildren(html("p", {}, t("play.pace")), html("div", { class: "buttons" }, ...answers));
  banner.hidden = false;
}
