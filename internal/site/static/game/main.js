import { Board } from "../board/board.js";
import { find } from "../lib/dom.js";
import { comparisonOf } from "./comparison.js";
import { showPlayers } from "./players.js";
import { run } from "./run.js";
import { verdictOf } from "./verdict.js";

run({
  page: "g",
  longestBacklog: 10,
  makeBoard: (_, onMove) => new Board(find("#board"), { onMove }),
  showPlayers,
  accountOf: (game) => comparisonOf(game) ?? verdictOf(game),
});
