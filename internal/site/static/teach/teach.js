// The lesson plans: their pictures, and printing the pupils' sheet apart from the teacher's.

import { drawDiagrams, drawDice } from "../guide/diagrams.js";

drawDice();
drawDiagrams();
for (const button of document.querySelectorAll("[data-prints]")) {
  button.addEventListener("click", () => {
    document.body.dataset.printing = button.getAttribute("data-prints") ?? "";
    print();
  });
}
