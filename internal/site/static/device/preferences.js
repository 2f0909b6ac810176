// With no server to read a cookie, a page applies the reader's language and theme itself.
// This runs before anything is drawn.

import { recall } from "../lib/storage.js";

/** @type {{twins: {language: string, file: string}[], themes: Record<string, string>}} */
const { twins, themes } = JSON.parse(document.getElementById("page")?.textContent ?? "").device;

/** @param {string | null} tag */
const known = (tag) => twins.find(({ language }) => language === tag?.split("-")[0].toLowerCase());

const shown = document.documentElement.lang;
// The first language's pages are also the way in for everybody, so only they go by the browser.
const browsers = shown === twins[0].language ? navigator.languages : [];
const wanted = [new URLSearchParams(location.search).get("lang"), recall("lang"), ...browsers].map(known).find(Boolean);
if (wanted && wanted.language !== shown) location.replace(wanted.file + location.search + location.hash);

const media = themes[recall("theme")];
if (media) document.getElementById("dark-theme")?.setAttribute("media", media);

// Opened from a folder, a browser runs none of the other scripts.
if (location.protocol === "file:") document.documentElement.classList.add("unserved");
