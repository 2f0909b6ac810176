// The page where a pupil types a class's code.

import { linkTo } from "../lib/address.js";
import { api } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { showProblem } from "./classes.js";

find("#code").addEventListener("submit", async (event) => {
  event.preventDefault();
  const code = find("#code input", HTMLInputElement).value.replace(/[^\p{L}\d]/gu, "") || "-";
  try {
    const { id, language } = await api("GET /api/classes/{id}", { id: code });
    location.assign(linkTo(`/c/${id}?lang=${language}`));
  } catch (error) {
    showProblem(error);
  }
});
