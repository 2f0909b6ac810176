// Saving every game to one file, and loading such a file.

import { explain, toast } from "../lib/announce.js";
import { api, isTemporary, largestRequest, routeAddress } from "../lib/api.js";
import { inform } from "../lib/dialog.js";
import { find, html, onPress } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const partLength = 200_000; // characters

/**
 * Cuts a file that is too large for one request between its games.
 * @param {File} file
 */
async function partsOf(file) {
  if (file.size <= largestRequest) return [file];
  const parts = [""];
  for (const game of (await file.text()).split(/(?=\n\r?\n\[)/)) {
    if (parts[parts.length - 1].length > partLength) parts.push("");
    parts[parts.length - 1] += game;
  }
  return parts.map((part) => new Blob([part]));
}

/** @param {File} file */
async function load(file) {
  const total = { added: 0, known: 0, refused: 0 };
  const problems = [];
  try {
    for (const body of await partsOf(file)) {
      toast(t("games.loading"));
      const outcome = await api("POST /api/records", { body });
      for (const count of /** @type {const} */ (["added", "known", "refused"])) total[count] += outcome[count];
      problems.push(...outcome.problems);
    }
  } catch (error) {
    return [explain(error), ...(isTemporary(error) ? [t("games.load_again")] : [])];
  }
  const counts = [
    t("games.loaded", { Count: total.added }),
    total.known ? t("games.known", { Count: total.known }) : "",
    total.refused ? t("games.refused", { Count: total.refused }) : "",
  ];
  return [counts.join(" ").trim(), ...problems];
}

/** @param {() => void} loaded */
export function offerFiles(loaded) {
  const input = find("#file", HTMLInputElement);
  find("#save", HTMLAnchorElement).href = routeAddress("/api/records");
  onPress(find("#load"), () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const sentences = await load(file);
    input.value = ""; // so that the same file can be chosen again
    document.querySelector(".toast")?.remove();
    loaded();
    inform(t("games.load"), ...sentences.map((sentence) => html("p", {}, sentence)));
  });
}
