// Naval Battle's sound effects.

import { amplified, delayed, melody } from "../../../ui/sound/compose.ts";
import { bell, horn } from "../../../ui/sound/instruments.ts";
import type { Sound } from "../../../ui/sound/synth.ts";

/** A crack, a roar and a thump. */
const explosion: Sound = [
  { wave: "noise", hz: 2600, toHz: 700, gain: 0.3, seconds: 0.14 },
  { wave: "noise", hz: 620, toHz: 110, gain: 0.8, hold: 0.06, seconds: 0.75, resonance: 0.5 },
  { wave: "triangle", hz: 150, toHz: 40, gain: 0.26, seconds: 0.45 },
];

function bubbles(pitches: readonly number[]): Sound {
  return pitches.map((hz, index) => ({ wave: "sine", hz, toHz: hz * 1.9, gain: 0.1, at: index * 0.09, seconds: 0.09 }));
}

/** A ping, and its fading repeats. */
const ping: Sound = [0.2, 0.07, 0.025].map((gain, repeat) => ({
  wave: "sine",
  hz: 1245,
  toHz: 1225,
  gain,
  at: repeat * 0.21,
  seconds: 0.9,
}));

const dig: Sound = [0, 0.16].flatMap((at) => [
  { wave: "noise", hz: 2400, toHz: 900, gain: 0.32, at, attack: 0.015, seconds: 0.17, resonance: 1.2 },
  { wave: "sine", hz: 170, toHz: 90, gain: 0.18, at, seconds: 0.09 },
]);

const gust: Sound = [
  { wave: "noise", hz: 420, toHz: 1700, gain: 0.7, attack: 0.16, hold: 0.1, seconds: 0.6, resonance: 4 },
  { wave: "noise", hz: 240, gain: 0.4, attack: 0.12, seconds: 0.6 },
];

export const SOUNDS = {
  /** A gun, and the whistle of its shell. */
  fire: [
    { wave: "noise", hz: 900, toHz: 200, gain: 0.45, seconds: 0.2 },
    { wave: "triangle", hz: 190, toHz: 60, gain: 0.2, seconds: 0.16 },
    { wave: "sine", hz: 2000, toHz: 1000, gain: 0.04, at: 0.04, attack: 0.08, hold: 0.14, seconds: 0.3 },
  ],
  /** A bomb or a sonar leaves its mortar. */
  lob: [
    { wave: "sine", hz: 130, toHz: 330, gain: 0.28, seconds: 0.14 },
    { wave: "sine", hz: 1300, toHz: 550, gain: 0.05, at: 0.05, attack: 0.06, hold: 0.15, seconds: 0.3 },
  ],
  splash: [
    { wave: "sine", hz: 340, toHz: 110, gain: 0.2, seconds: 0.14 },
    { wave: "noise", hz: 1100, toHz: 3600, gain: 0.26, attack: 0.03, seconds: 0.55 },
    ...delayed(amplified(bubbles([620, 840]), 0.6), 0.18),
  ],
  /** An explosion, and the ring of steel. */
  hit: [
    ...explosion,
    { wave: "square", hz: 311, gain: 0.05, seconds: 0.35, brightness: 5 },
    { wave: "sine", hz: 877, gain: 0.05, seconds: 0.45 },
  ],
  /** The rumble under a bomb's splashes and hits. */
  bomb: [
    { wave: "noise", hz: 260, toHz: 60, gain: 0.7, at: 0.06, hold: 0.15, seconds: 1.1, resonance: 0.5 },
    { wave: "sawtooth", hz: 80, toHz: 32, gain: 0.14, at: 0.06, seconds: 0.8, brightness: 4 },
  ],
  /** Two explosions, the groan of the hull, and bubbles. */
  sinking: [
    ...explosion,
    ...delayed(amplified(explosion, 0.6), 0.2),
    { wave: "sawtooth", hz: 147, toHz: 62, gain: 0.1, at: 0.3, attack: 0.15, hold: 0.4, seconds: 1.2, brightness: 5 },
    { wave: "sawtooth", hz: 156, toHz: 69, gain: 0.06, at: 0.3, attack: 0.15, hold: 0.4, seconds: 1.2, brightness: 5 },
    ...delayed(bubbles([420, 300, 510, 350, 260, 390, 220]), 0.65),
  ],
  ping,
  /** A ping that something answers. */
  contact: [...ping, ...delayed(amplified(melody(bell, "G6 Bb6", 0.1), 0.5), 0.4)],
  /** A falling wobble as it swallows, and a rising one as it spits. */
  blackHole: [
    { wave: "sawtooth", hz: 660, toHz: 50, gain: 0.12, hold: 0.22, seconds: 0.4, brightness: 3 },
    { wave: "sine", hz: 690, toHz: 56, gain: 0.14, hold: 0.22, seconds: 0.4 },
    { wave: "noise", hz: 3000, toHz: 200, gain: 0.25, attack: 0.2, seconds: 0.34, resonance: 2 },
    { wave: "square", hz: 90, toHz: 1100, gain: 0.1, at: 0.32, hold: 0.1, seconds: 0.28, brightness: 3 },
  ],
  tornado: [
    ...gust,
    { wave: "noise", hz: 1500, toHz: 500, gain: 0.8, at: 0.3, attack: 0.2, hold: 0.15, seconds: 0.9, resonance: 7 },
  ],
  gust,
  dig,
  treasure: [...dig, ...delayed(amplified(melody(bell, "D5 F#5 A5 D6", 0.07), 0.7), 0.22)],
  /** A piece is set down on the water. */
  launch: [
    { wave: "sine", hz: 230, toHz: 120, gain: 0.26, seconds: 0.13 },
    { wave: "noise", hz: 900, toHz: 2200, gain: 0.14, attack: 0.03, seconds: 0.28 },
  ],
  /** A weapon is chosen: two clicks of a breech. */
  load: [
    { wave: "noise", hz: 1900, gain: 0.4, seconds: 0.05, resonance: 3 },
    { wave: "noise", hz: 1200, gain: 0.5, at: 0.07, seconds: 0.08, resonance: 3 },
    { wave: "triangle", hz: 240, toHz: 160, gain: 0.16, at: 0.07, seconds: 0.09 },
  ],
  /** A bugle, when the fleet is placed. */
  battleStations: melody(horn, "A3 D4 F4 D4+A4 - - -", 0.1),
} as const satisfies Record<string, Sound>;
