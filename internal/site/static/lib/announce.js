import { find, html, icon } from "./dom.js";

const remembered = 12;
const toastTime = 6000;

/**
 * Has a screen reader say a sentence. Each is a new node in a log, because
 * changing a live region to the text that it already has says nothing.
 * @param {string} sentence
 */
export function announce(sentence) {
  const log = find("#announcer");
  log.append(html("p", {}, sentence));
  if (log.childElementCount > remembered) log.firstElementChild?.remove();
}

/**
 * Shows a short notice, or an error's message, and has it spoken.
 * @param {unknown} notice
 */
export function toast(notice) {
  const failed = notice instanceof Error;
  const text = failed ? notice.message : String(notice);
  const element = html("p", { class: failed ? "toast failed" : "toast" }, icon(failed ? "alert" : "check"), text);
  document.querySelector(".toast")?.remove();
  // An open dialog covers, and silences, everything outside itself.
  const dialog = document.querySelector("dialog[open]");
  if (dialog) element.setAttribute("role", "alert");
  else announce(text);
  (dialog ?? find("main")).append(element);
  setTimeout(() => element.remove(), toastTime);
}
