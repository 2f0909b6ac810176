// What every page does: dialogs, and the language and theme switches.

import { keepLanguageInLinks } from "./address.js";
import { find } from "./dom.js";

const year = 365 * 24 * 60 * 60;

keepLanguageInLinks();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const opens = target.closest("[data-opens]")?.getAttribute("data-opens");
  if (opens) find(`#${opens}`, HTMLDialogElement).showModal();
  if (target.closest("[data-closes]")) target.closest("dialog")?.close();
});

// A press on a dialog's backdrop counts as a press on the dialog, outside its box.
document.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  const box = target.getBoundingClientRect();
  if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
});

find("#preferences").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is absent on plain HTTP.
  document.cookie = `${target.name}=${target.value}; path=/; max-age=${year}; samesite=lax`;
  if (target.name === "theme") {
    find("#dark-theme", HTMLLinkElement).media = target.dataset.media ?? "";
    return;
  }
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
  location.reload();
});
