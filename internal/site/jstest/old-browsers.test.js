// Tempting features that one of the oldest browsers of docs/browser.md lacks, and whose absence breaks a page.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const tooNew = {
  css: /:has\(|:modal|color-mix\(|light-dark\(|oklch\(|@container|@layer|subgrid|overflow: clip|^\s*(scale|rotate|translate):/gm,
  js: /:has\(|structuredClone|AbortSignal\.|URL\.(parse|canParse)|checkVisibility|\.inert\b|[pP]opover|requestIdleCallback|\.randomUUID|\.requestSubmit|\(\?<[=!]/g,
};

const root = new URL("../static/", import.meta.url);

for (const [kind, pattern] of Object.entries(tooNew)) {
  test(`the ${kind} files use nothing that is known to be too new`, () => {
    const names = readdirSync(root, { recursive: true }).filter((name) => name.endsWith(`.${kind}`));
    const found = names.flatMap((name) => {
      const code = readFileSync(new URL(name, root), "utf8").replace(/^\s*\/\/.*/gm, "");
      return (code.match(pattern) ?? []).map((use) => `${name}: ${use}`);
    });
    assert.ok(names.length > 0);
    assert.deepEqual(found, []);
  });
}
