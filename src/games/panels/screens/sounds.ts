// SameGame's sound effects: wood, bubbles and bells, in the key of its music.

import { amplified, delayed, melody, transposed } from "../../../ui/sound/compose.ts";
import { bell, horn, marimba } from "../../../ui/sound/instruments.ts";
import type { Sound } from "../../../ui/sound/synth.ts";

const THUD: Sound = [
  { wave: "sine", hz: 140, toHz: 40, gain: 0.42, seconds: 0.35 },
  { wave: "square", hz: 98, toHz: 55, gain: 0.12, seconds: 0.2, brightness: 6 },
  { wave: "noise", hz: 700, toHz: 110, gain: 0.5, seconds: 0.4 },
  { wave: "noise", hz: 2400, gain: 0.1, at: 0.1, seconds: 0.16, resonance: 3 },
];

export const SOUNDS = {
  swap: [
    { wave: "noise", hz: 1400, toHz: 3800, gain: 0.14, attack: 0.015, seconds: 0.07 },
    { wave: "triangle", hz: 440, toHz: 700, gain: 0.14, seconds: 0.09 },
  ],
  settle: [
    { wave: "sine", hz: 260, toHz: 160, gain: 0.16, seconds: 0.1 },
    { wave: "noise", hz: 1100, gain: 0.08, seconds: 0.03 },
  ],
  match: amplified(melody(marimba, "F4 C5", 0.055), 0.8),
  combo: amplified([...melody(marimba, "F4 A4 C5 F5", 0.05), ...melody(bell, ". . . A5", 0.05)], 0.75),
  chain: amplified([...melody(horn, "C4 F4 A4+C5 - -", 0.06), ...melody(bell, ". . F5 C6", 0.06)], 0.9),
  pop: [
    { wave: "sine", hz: 520, toHz: 880, gain: 0.18, seconds: 0.1 },
    { wave: "sine", hz: 1397, gain: 0.06, at: 0.02, seconds: 0.16 },
    { wave: "noise", hz: 4200, gain: 0.07, seconds: 0.03 },
  ],
  fanfare: amplified([...melody(horn, "C5 C5 C5 F4+A4+F5 - - -", 0.08), ...melody(bell, ". . . F5 A5 C6", 0.08)], 0.8),
  block: THUD,
  topOut: [...THUD, ...delayed(melody(marimba, "C5 Ab4 F4 Db4 C4", 0.09), 0.12)],
  danger: [
    { wave: "triangle", hz: 233, toHz: 196, gain: 0.15, seconds: 0.16 },
    { wave: "triangle", hz: 233, toHz: 175, gain: 0.11, at: 0.17, seconds: 0.2 },
  ],
  count: melody(marimba, "C5", 0.1),
  go: amplified([...melody(marimba, "F5", 0.1), ...melody(horn, "F4+A4+C5 - -", 0.1)], 0.8),
} as const satisfies Record<string, Sound>;

/** The semitones of a major scale, over an octave and a half. */
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19];

/** Returns a sound so many notes up the scale. */
export function upTheScale(sound: Sound, notes: number): Sound {
  return transposed(sound, SCALE[Math.min(notes, SCALE.length - 1)] ?? 0);
}
