// Cuts a long file of games into parts that each fit in a request. It reads one part at a
// time, and sends the file's own bytes, so the server reads them as it would the whole.

/** A tag after an entry begins a game, as do the comments just above it. */
const afterEntries = /^(?![[{])(?=.*\d:\S).*[\r\n]\s*(?=(?:\{.*\}\r?\n)*\[\w+ ")/gm;

/** By the two bytes that begin a file. */
const wideEncodings = new Map([
  ["255 254", "utf-16le"],
  ["254 255", "utf-16be"],
]);

/** For a stretch of games that have no entries, as Puluc writes them. */
const afterTags = /\n\r?\n(?=\[Rules ")/g;

/**
 * Yields each part, with the number of its lines and the share of the file that it reaches.
 * The last has no body if no game ends in it, since it cannot then be a file of games.
 * @param {Blob} file
 * @param {number} usual the size of a part, in bytes
 * @param {number} largest
 * @returns {AsyncGenerator<{body?: Blob, lines: number, reached: number}>}
 */
export async function* partsOf(file, usual, largest) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const wide = wideEncodings.get(`${first} ${second}`);
  const bytesPerUnit = wide ? 2 : 1;
  const decoder = new TextDecoder(wide ?? "latin1", { ignoreBOM: true });
  let start = 0;
  do {
    const mark = wide && start > 0 ? file.slice(0, 2) : new Blob([]);
    const text = decoder.decode(await file.slice(start, start + largest - mark.size).arrayBuffer());
    const left = file.size - start;
    const cut = left > usual && (cutNear(text, afterEntries, usual) ?? cutNear(text, afterTags, usual));
    const size = cut ? cut * bytesPerUnit : left;
    const body = mark.size + size <= largest ? new Blob([mark, file.slice(start, start + size)]) : undefined;
    start += size;
    const lines = text.slice(0, size / bytesPerUnit).match(/\r\n?|\n/g)?.length ?? 0;
    yield { body, lines, reached: start / file.size };
  } while (start < file.size);
}

/**
 * Returns the end of the first match past a place, or else of the last.
 * @param {string} text
 * @param {RegExp} between
 * @param {number} place
 */
function cutNear(text, between, place) {
  let cut;
  for (const match of text.matchAll(between)) {
    cut = match.index + match[0].length;
    if (cut >= place) break;
  }
  return cut;
}
