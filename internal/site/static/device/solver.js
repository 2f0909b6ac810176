// The Worker that solves one table, and posts its bytes or a Failure.

import { runGo, scope } from "./go.js";

/** @param {Uint8Array} table */
scope.solved = ({ buffer }) => scope.postMessage(buffer, [buffer]);

// Go ends when it runs out of memory. After the table, the page has stopped listening.
addEventListener("message", ({ data: rules }) =>
  runGo("solve", rules).then(
    () => scope.postMessage("failed"),
    (error) => scope.postMessage(error instanceof TypeError ? "interrupted" : "failed"), // as fetch fails
  ),
);
