// A die, or four kernels, that tumble and show a throw.

import { html, svg } from "../lib/dom.js";
import { animate, moving, pause } from "../lib/motion.js";
import { sound } from "../lib/sound.js";

/** The pips of each face, as cells of a three-by-three grid. */
const pips = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const tumbleTime = 560;
const flickers = 5;

export class Dice {
  #host;
  #kernels;
  /** Counts what has been shown, so that an overtaken roll can stop. */
  #shown = 0;

  /**
   * The dice are decoration to a screen reader: say the throw in words beside them.
   * @param {HTMLElement} host its font size sets their size
   * @param {string} kind "die", "corn" or "alike"
   */
  constructor(host, kind) {
    this.#host = host;
    this.#kernels = kind !== "die";
    host.classList.add("dice");
    host.classList.toggle("kernels", this.#kernels);
    host.setAttribute("aria-hidden", "true");
    this.show(null);
  }

  /**
   * Shows faces at once, as the server gives them; with null, dice waiting to be thrown.
   * @param {number[] | null} faces
   */
  show(faces) {
    this.#shown++;
    this.#host.classList.toggle("waiting", !faces);
    const shown = this.#kernels ? (faces ?? [0, 0, 0, 0]) : [faces?.at(-1) ?? 5];
    this.#host.replaceChildren(...shown.map(() => svg("svg", { viewBox: "-50 -50 100 100" })));
    this.#turnUp(shown);
  }

  /**
   * Tumbles, and returns once the dice have settled. A die shows each 6 before it is thrown again.
   * @param {number[]} faces
   */
  async roll(faces) {
    this.show(faces);
    const shown = this.#shown;
    const landings = this.#kernels ? [faces] : faces.map((face) => [face]);
    for (const [i, landing] of landings.entries()) {
      if (i > 0) await pause(380);
      if (shown !== this.#shown) return;
      sound("throw");
      [...this.#host.children].forEach((piece, n) => void tumble(piece, n));
      for (let n = 0; n < flickers; n++) {
        const blur = landing.map((face, k) => (this.#kernels ? (n + k) % 2 : 1 + ((face + n * 5) % 6)));
        this.#turnUp(moving() ? blur : landing.map(() => 0));
        await pause((tumbleTime * 0.7) / flickers);
        if (shown !== this.#shown) return;
      }
      this.#turnUp(landing);
      await pause(tumbleTime * 0.3);
    }
  }

  /** @param {number[]} faces one for each piece */
  #turnUp(faces) {
    faces.forEach((face, i) => {
      this.#host.children[i].replaceChildren(this.#kernels ? kernel(face, i) : die(face));
    });
  }
}

/**
 * @param {Element} piece
 * @param {number} n its number, which varies the throw
 */
function tumble(piece, n) {
  const spin = n % 2 ? 1 : -1;
  const frames = [
    { transform: `translate(-30%, 10%) rotate(${spin * 400}deg) scale(.8)` },
    { transform: `translate(-18%, -${34 + n * 5}%) rotate(${spin * 230}deg) scale(1.2)`, offset: 0.3 },
    { transform: `translate(-4%, 4%) rotate(${spin * 70}deg) scale(.96)`, offset: 0.62 },
    { transform: `translate(2%, -9%) rotate(${spin * -12}deg) scale(1.04)`, offset: 0.82 },
    { transform: "none" },
  ];
  return animate(piece, frames, tumbleTime, "linear");
}

/** @param {number} face */
function die(face) {
  const dots = pips[face].map((cell) => {
    return svg("circle", { cx: ((cell % 3) - 1) * 21, cy: (Math.floor(cell / 3) - 1) * 21 - 3, r: 8, class: "pip" });
  });
  return svg("g", {}, svg("use", { href: "#die" }), ...dots);
}

/**
 * @param {number} marked
 * @param {number} n
 */
function kernel(marked, n) {
  return svg(
    "g",
    { transform: `rotate(${[-14, 9, 16, -7][n]}) scale(1.12)` },
    svg("use", { href: "#kernel", class: "maize-yellow" }),
    marked === 1 && svg("ellipse", { cy: -5, rx: 17, ry: 20, class: "scorch" }),
  );
}

/**
 * A throw as a small numbered tile.
 * @param {number} value
 */
export function throwTile(value) {
  return html("span", { class: "throw-tile" }, String(value));
}
