import { Board } from "../board/board.js";
import { find } from "../lib/dom.js";
import { pageData } from "../lib/i18n.js";
import { moving, pause } from "../lib/motion.js";
import { settings } from "../lib/settings.js";

/** Plays a few moves, once. */
export async function demonstrate() {
  const board = new Board(find("#showcase"), { orientation: "sideways" });
  settings.sound = false; // for this page only
  board.show(pageData.start);
  for (const step of pageData.steps) {
    if (!moving()) {
      board.show(step.board);
      continue;
    }
    await pause(600);
    await board.play(step.move, step.board);
  }
}
