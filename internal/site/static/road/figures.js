// The creatures that the games are named for, and the fire. Each is drawn round 0,0, about 100 units across.

import { svg } from "../lib/dom.js";

/** @param {string} d */
const solid = (d) => svg("path", { d, class: "solid" });
/** @param {string} d */
const limbs = (d) => svg("path", { d, class: "limbs" });
/** @type {(cx: number, cy: number, rx: number, ry?: number) => SVGElement} */
const oval = (cx, cy, rx, ry = rx) => svg("ellipse", { cx, cy, rx, ry, class: "solid" });

/** @param {() => SVGElement[]} half the right one */
const mirrored = (half) => [...half(), svg("g", { transform: "scale(-1 1)" }, ...half())];

function ant() {
  const legs = () => [limbs("M4-33 10-43 20-46M5-12 20-18 25-30M5-6 24-4 35 6M4 0 20 14 25 34")];
  return [oval(0, -27, 10, 9), oval(0, -6, 7, 13), oval(0, 26, 13, 19), ...mirrored(legs)];
}

function armyAnts() {
  return ["-28 20", "0 -22", "28 20"].map((at) => svg("g", { transform: `translate(${at}) scale(.56)` }, ...ant()));
}

function eagle() {
  const wing = "M4-14Q20-30 50-38L47-29 39-26 50-24 46-16 37-15 46-10 40-4 31-5 37 2 29 6 22 2 24 10 15 11 6 8Z";
  const half = () => [solid(wing), solid("M-1-20H7Q12 2 6 18L18 38 9 37 7 44-1 41Z")];
  return [...mirrored(half), solid("M-7-16Q-10-38 2-38 9-38 11-34 18-33 17-25 13-28 8-26L7-16Z")];
}

function scorpion() {
  const half = () => [
    limbs("M6-17 21-21 25-29M8-9 22-10 31-5M9-2 23 0 31 8M8 5 19 9 23 16"),
    solid("M25-26Q12-35 19-49 21-41 25-39 28-43 27-50 39-37 25-26Z"),
  ];
  const joints = [oval(0, 18, 7), oval(-1, 29, 6), oval(5, 39, 6), oval(16, 44, 5.5), oval(27, 43, 5.5)];
  const tail = svg("g", { class: "tail" }, ...joints, solid("M31 41Q29 32 37 29 40 26 36 17 48 26 44 36 40 44 31 41Z"));
  return [oval(0, -4, 11, 20), ...mirrored(half), tail];
}

const flame =
  "M0 42C-22 42-33 26-31 8-30-3-23-9-21-21-15-16-13-11-12-6-11-22-5-38 8-48 6-33 14-25 21-16 23-20 24-23 24-28 42-2 36 42 0 42Z";

/** Boolik's runners go round and round. */
function round() {
  const kernels = [0, 1, 2, 3, 4, 5, 6].map((i) => {
    const transform = `rotate(${70 + i * 42}) translate(0 -35) scale(.3)`;
    return svg("use", { href: "#kernel-shape", class: "solid", transform });
  });
  return [...kernels, solid("M-7-49 24-31-7-20 0-35Z")];
}

/** @type {Record<string, () => SVGElement[]>} */
const figures = { ants: ant, eagle, scorpion, "army-ants": armyAnts, fire: () => [solid(flame)], boolik: round };

/** @param {string} game its name in a rule set */
export function drawFigure(game) {
  return svg("g", { class: `figure ${game}` }, ...figures[game]());
}

/**
 * A game's figure as an icon, in the colour of the text.
 * @param {string} game
 */
export function emblem(game) {
  return svg("svg", { class: "emblem", viewBox: "-52 -52 104 104", "aria-hidden": "true" }, drawFigure(game));
}

export function drawFlames() {
  const tongues = [1, 0.68, 0.36].map((size, i) => {
    const transform = `translate(0 ${40 * (1 - size)}) scale(${i % 2 ? -size : size} ${size})`;
    return svg("g", { transform }, svg("path", { d: flame, class: `flame flame-${i}` }));
  });
  return svg("g", { class: "flames" }, ...tongues);
}

/** Puts a game's emblem in each element that names one. */
export function drawEmblems() {
  for (const holder of document.querySelectorAll("[data-emblem]"))
    holder.prepend(emblem(holder.getAttribute("data-emblem") ?? ""));
}
