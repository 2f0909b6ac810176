// The card that lies over the game before and after play.

import { find, html } from "../lib/dom.js";

const panel = find("#panel");

/** The name of what the panel shows, or "". */
export function panelShown() {
  return panel.hidden ? "" : (panel.dataset.shows ?? "");
}

/**
 * @param {string} name
 * @param {string} title
 * @param {(Node | false)[]} content
 */
export function showPanel(name, title, ...content) {
  panel.dataset.shows = name;
  panel.replaceChildren(html("h2", { id: "panel-title", tabindex: -1 }, title), ...content.filter((node) => !!node));
  panel.hidden = false;
}

/** Moves the keyboard and the screen reader to the panel, onto nothing that a stray key would press. */
export function focusPanel() {
  if (!document.querySelector("dialog[open]")) find("#panel-title").focus();
}

export function hidePanel() {
  panel.hidden = true;
}
