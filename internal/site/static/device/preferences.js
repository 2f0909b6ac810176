// With no server to read a cookie, a page applies the reader's language and theme itself.
// This runs before anything is drawn.

import { recall } from "../lib/storage.js";

/** @type {{twins: {language: string, file: string}[], themes: Record<string, string>}} */
const { twins, themes } = JSON.parse(document.getElementById("page")?.textContent ?? "").device;

/** @param {string | null} tag */
const known = (tag) => twins.find(({ language }) => language === tag?.toLowerCase().split(/[^a-z]/)[0]);

const shown = document.documentElement.lang;
// The first language's pages are also the way in for everybody, so only they go by the browser.
const browsers = shown === twins[0].language ? navigator.languages : [];
const wanted = [new URLSearchParams(location.search).get("lang"), recall("lang"), ...browsers].map(known).find(Boolean);
if (wanted && wanted.language !== shown) turnTo(wanted.file + location.search + location.hash);

/** @param {string} twin */
function turnTo(twin) {
  if (!history.state) return location.replace(twin);
  // Only a reload keeps the state, which may hold a pasted record.
  history.replaceState(history.state, "", twin);
  location.reload();
}

const media = themes[recall("theme")];
if (media) document.getElementById("dark-theme")?.setAttribute("media", media);

// Opened from a folder, a browser runs none of the other scripts.
if (location.protocol === "file:") document.documentElement.classList.add("unserved");
