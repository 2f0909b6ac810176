// Gets the games back when the browser's storage has broken under a page.
//
// iOS ends WebKit's network process while an app sleeps. The page then never reaches IndexedDB
// again, and only a new page does. An installed app has no button for that.

import { ask } from "../lib/dialog.js";
import { t } from "../lib/i18n.js";

let recovering = false;

/** @param {import("./store.js").GameStore} games */
export function watchStorage(games) {
  games.failed = recover;
  // Finding out at once mends it before the player's next tap, which would be lost.
  const check = () => !document.hidden && games.database.hasWorked && games.call("check", "[]");
  games.database.onClose = check;
  document.addEventListener("visibilitychange", check);
}

/** @param {Error} error */
async function recover({ name }) {
  if (recovering || document.hidden || !["LostError", "StuckError"].includes(name)) return;
  recovering = true;
  // Storage is lost only once it has worked on this page, so this cannot go round for ever.
  const question = { title: t("site.device.stuck.title"), text: t("site.device.stuck"), confirm: t("site.reload") };
  if (name === "LostError" || (await ask(question))) location.reload();
  else recovering = false;
}
