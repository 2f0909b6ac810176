// The still pictures of the team games' rules, print and history pages.

import { drawDice } from "../guide/diagrams.js";
import { drawEmblems } from "../road/figures.js";

drawDice();
drawEmblems();
document.querySelector("#print")?.addEventListener("click", () => print());
