// Every sound is a few struck wooden bars, made on the spot.

import { settings } from "./settings.js";

/** @type {Record<string, {notes: number[], gap: number, ring: number}>} hertz and seconds */
const sounds = {
  hop: { notes: [620], gap: 0, ring: 0.07 },
  throw: { notes: [1150, 900, 1320, 980, 760], gap: 0.065, ring: 0.035 },
  capture: { notes: [294, 196], gap: 0.08, ring: 0.3 },
  rescue: { notes: [392, 494, 587], gap: 0.08, ring: 0.35 },
  claim: { notes: [523, 659, 784, 1047], gap: 0.075, ring: 0.45 },
  pass: { notes: [220, 208], gap: 0.11, ring: 0.14 },
  notice: { notes: [587, 784], gap: 0.12, ring: 0.4 },
  win: { notes: [392, 523, 659, 784, 659, 784, 1047], gap: 0.12, ring: 0.6 },
  lose: { notes: [440, 392, 330, 262], gap: 0.18, ring: 0.6 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function sound(name) {
  // Browsers keep a page silent until it has been touched.
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  const context = audio ?? new AudioContext();
  audio = context;
  context.resume();
  const { notes, gap, ring } = sounds[name];
  notes.forEach((pitch, i) => {
    const at = context.currentTime + i * gap;
    strike(context, pitch, at, ring, 0.22);
    strike(context, pitch * 4, at, ring / 4, 0.05); // a tuned bar's first overtone
  });
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} at
 * @param {number} ring
 * @param {number} loudness
 */
function strike(context, frequency, at, ring, loudness) {
  const tone = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(loudness, at);
  volume.gain.exponentialRampToValueAtTime(0.001, at + ring);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + ring);
}
