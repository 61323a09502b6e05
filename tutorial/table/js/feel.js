// Quiet sounds, made on the spot, each with a light vibration.

import { isOn } from "./settings.js";

/** @typedef {"card" | "trick" | "turn" | "refusal" | "win"} Cue */

/** @type {Record<Cue, { notes: number[], gap: number, length: number, shake: number[] }>} Hertz, seconds and milliseconds. */
const CUES = {
  card: { notes: [330], gap: 0, length: 0.05, shake: [8] },
  trick: { notes: [523, 659], gap: 0.08, length: 0.16, shake: [12, 50, 12] },
  turn: { notes: [659, 880], gap: 0.12, length: 0.2, shake: [60] },
  refusal: { notes: [196, 165], gap: 0.1, length: 0.14, shake: [35] },
  win: {
    notes: [523, 587, 659, 784, 880, 1047],
    gap: 0.09,
    length: 0.4,
    shake: [15, 60, 15, 60, 40],
  },
};
const LOUDNESS = 0.08;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Cue} name */
export function cue(name) {
  // A browser allows neither before the first tap.
  if (!isOn("sound") || navigator.userActivation?.hasBeenActive === false) return;
  const { notes, gap, length, shake } = CUES[name];
  navigator.vibrate?.(shake);
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [place, frequency] of notes.entries()) {
    const at = audio.currentTime + place * gap;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency, type: "triangle" }),
      new GainNode(audio),
    ];
    volume.gain.setValueAtTime(LOUDNESS, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
