// A pupil's way into a class. Only pressing Join takes a seat.

import { linkTo } from "../lib/address.js";
import { toast } from "../lib/announce.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { language, t } from "../lib/i18n.js";
import { PlayerFields } from "../lib/player-fields.js";
import { takeSeat } from "../lib/start.js";
import { recall, remember } from "../lib/storage.js";
import { classID, introduce, persist, showProblem } from "./classes.js";

/** @import { Class } from "./classes.js" */

const taughtByLesson = ["throws", "carry", "exact", "end"]; // as they are in the standard game

// The Back button can bring this page back as it was before joining.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
open().catch(showProblem);

async function open() {
  /** @type {[Class, any]} */
  const [room, setup] = await persist(() => Promise.all([api(`/api/classes/${classID}`), api("/api/setup")]));
  if (room.language !== language) return location.replace(linkTo(`/c/${room.id}?lang=${room.language}`));
  const { label, values } = await introduce(room);
  find("#rules-name").textContent = t("class.rules", { Rules: label });
  const misleading = taughtByLesson.some((option) => values[option] !== setup.presets[0].values[option]);
  link("#lesson", `/learn?lang=${language}&class=${room.id}`).hidden = misleading;
  link("#rules", `/rules?lang=${language}&rules=${room.rules}`);
  link("#teacher", `/c/${room.id}/teacher`).hidden = !room.teacher;
  find("#links").hidden = false;
  if (!room.game) return offerSeat(room, new PlayerFields(setup, "south", t("class.join.name")));
  link("#resume a", `/g/${room.game}?lang=${language}`);
  find("#resume").hidden = false;
}

/**
 * @param {string} selector
 * @param {string} href
 */
function link(selector, href) {
  return Object.assign(find(selector, HTMLAnchorElement), { href: linkTo(href) });
}

/**
 * @param {Class} room
 * @param {PlayerFields} player
 */
function offerSeat(room, player) {
  const form = find("#join");
  const usual = recall("player") ?? {};
  Object.assign(player, { name: usual.name ?? "", colour: usual.colour ?? "" });
  form.prepend(player.element);
  // The teacher needs to know who is who.
  Object.assign(find("input", HTMLInputElement, player.nameField), { required: true, placeholder: "" });
  form.hidden = false;
  let joining = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (joining) return;
    joining = true;
    const { name, colour } = player;
    try {
      const { game } = await takeSeat(`/api/classes/${room.id}/join`, { name, colour, await_entropy: true });
      remember("player", { name, colour });
      // The review and the other pages follow the class's language too, until the browser is closed.
      // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent on plain HTTP.
      document.cookie = `lang=${language}; path=/; samesite=lax`;
      location.assign(linkTo(`/g/${game.id}?lang=${language}`));
    } catch (error) {
      joining = false;
      toast(error);
    }
  });
}
