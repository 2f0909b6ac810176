// Tells a player who studies a game why there are only estimates, and lets them try again.

import { button, html } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { forgetFailures, obstacle } from "./solver-attempts.js";

/** @param {boolean} justFailed one failure does not stop the next page from trying, but leaves this one without */
export function showTableNotice(justFailed) {
  const lack = obstacle(Infinity) ?? (justFailed && "memory");
  const side = document.querySelector(".study-side");
  if (!lack || !side || document.querySelector("#unsolved")) return;
  const again = button(t("site.device.try_again"), () => {
    forgetFailures();
    location.reload();
  });
  const why = html("p", {}, t(`site.device.lacks.${lack}`));
  side.prepend(html("div", { id: "unsolved", class: "notice flow", role: "status" }, why, again));
}
