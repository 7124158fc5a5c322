// The sound effects of Hidden Words: dice on wood, a marimba for the letters, and a kitchen timer.

import { amplified, delayed, hzOf, melody, transposed } from "../../../ui/sound/compose.ts";
import { bell, horn, marimba } from "../../../ui/sound/instruments.ts";
import type { Sound } from "../../../ui/sound/synth.ts";

/** One die that strikes the tray. */
const KNOCK: Sound = [
  { wave: "noise", hz: 2300, gain: 0.42, seconds: 0.035, resonance: 2.5 },
  { wave: "sine", hz: 760, toHz: 610, gain: 0.15, seconds: 0.055 },
  { wave: "sine", hz: 210, toHz: 150, gain: 0.12, seconds: 0.08 },
];

/** When each die of a roll lands, in seconds. */
const LANDINGS = [0, 0.04, 0.1, 0.13, 0.19, 0.22, 0.26, 0.31, 0.34, 0.4, 0.47, 0.55];

const TICK: Sound = [
  { wave: "noise", hz: 3400, gain: 0.3, seconds: 0.025, resonance: 4 },
  { wave: "sine", hz: 1180, gain: 0.2, seconds: 0.08 },
];

export const SOUNDS = {
  roll: [
    { wave: "noise", hz: 420, toHz: 240, gain: 0.3, attack: 0.03, hold: 0.2, seconds: 0.6 },
    ...LANDINGS.flatMap((at, die) => delayed(amplified(transposed(KNOCK, ((die * 5) % 9) - 4), 1 - at * 0.8), at)),
  ],
  knock: KNOCK,
  letter: [...amplified(marimba(hzOf("C4"), 0), 0.65), { wave: "noise", hz: 2300, gain: 0.1, seconds: 0.02 }],
  /** A pencil's stroke on the pad, and a small bell. */
  scored: [
    { wave: "noise", hz: 4200, toHz: 6200, gain: 0.1, attack: 0.03, seconds: 0.14, resonance: 1.5 },
    ...amplified(melody(bell, "G5 C6", 0.07), 0.6),
  ],
  longWord: [
    ...amplified(melody(horn, "G4 C5 E5 C5+E5+G5 - - - -", 0.075), 0.7),
    ...amplified(melody(bell, ". . . C6 E6 G6 C7", 0.075), 0.55),
  ],
  tick: TICK,
  tock: transposed(TICK, -5),
  /** The timer's bell. */
  stop: [0, 0.06, 0.12, 0.18].flatMap((at) => delayed(amplified(bell(hzOf("E6"), 0), 0.5), at)),
} as const satisfies Record<string, Sound>;

/** The semitones of the scale of the music. */
const SCALE = [0, 2, 4, 5, 7, 9, 11];

/** Returns the note of a word's die, counted from 0. Each is one note higher than the last. */
export function letterSound(index: number): Sound {
  return transposed(SOUNDS.letter, 12 * Math.floor(index / SCALE.length) + (SCALE[index % SCALE.length] ?? 0));
}
