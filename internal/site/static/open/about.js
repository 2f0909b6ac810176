// What the page that opens a link shows: a board, and some words under it.

import { Board } from "../board/board.js";
import { linkTo } from "../lib/address.js";
import { explain } from "../lib/announce.js";
import { isTemporary } from "../lib/api.js";
import { button, find, html, paint } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Link } from "#api" */

/**
 * @param {string} title
 * @param {(Node | false)[]} content
 */
export function showAbout(title, ...content) {
  find("#about").replaceChildren(html("h1", {}, title), ...content.filter((node) => !!node));
}

/**
 * Puts a link's game in the place of the moves that passed the time.
 * @param {Link} link
 */
export function showBoard({ board, last_move, seats }) {
  if (board.road) return;
  const picture = html("div", { id: "showcase" });
  find("#showcase").replaceWith(picture);
  paint(document.documentElement, { south: seats.south.colour, north: seats.north.colour });
  new Board(picture, { orientation: "sideways" }).show(board, last_move);
}

/** @param {unknown} error */
export function showRefusal(error) {
  const again = isTemporary(error) && button(t("site.device.try_again"), () => location.reload(), "primary");
  const home = html("a", { class: again ? "button" : "button primary", href: linkTo("/") }, t("open.home"));
  showAbout(t("open.refused"), html("p", {}, explain(error)), html("div", { class: "column" }, again, home));
}
