// The music of Hidden Words: a slow café waltz in C. A vibraphone plays the first part, and an accordion the second.

import type { Instrument } from "../../../ui/sound/compose.ts";
import { bass, shaker } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

const vibraphone: Instrument = (hz, seconds) => [
  { wave: "sine", hz, gain: 0.19, seconds: seconds + 0.9 },
  { wave: "sine", hz: hz * 4, gain: 0.025, seconds: 0.25 },
];

/** Two reeds, tuned slightly apart. */
const accordion: Instrument = (hz, seconds) =>
  [0.998, 1.003].map((tuning) => ({
    wave: "sawtooth",
    hz: hz * tuning,
    gain: 0.04,
    attack: 0.05,
    hold: seconds * 0.7,
    seconds: seconds + 0.25,
    brightness: 2.8,
  }));

const guitar: Instrument = (hz) => [{ wave: "triangle", hz, gain: 0.06, seconds: 0.5 }];

/** Each chord's bass note, and the notes that answer it on the second and third beats. */
const CHORDS = {
  C: ["C3", "G3+C4+E4"],
  C7: ["E2", "Bb3+C4+E4"],
  Dm: ["D3", "A3+D4+F4"],
  D7: ["D3", "A3+C4+F#4"],
  Em: ["E2", "G3+B3+E4"],
  E7: ["E2", "G#3+D4+E4"],
  F: ["F2", "A3+C4+F4"],
  Fm: ["F2", "Ab3+C4+F4"],
  G7: ["G2", "B3+D4+F4"],
  Am: ["A2", "A3+C4+E4"],
  A7: ["C#3", "G3+A3+E4"],
} as const;

// biome-ignore format: eight bars a line
const BARS: readonly (keyof typeof CHORDS)[] = [
  "C", "Em", "F", "G7", "Em", "Am", "Dm", "G7",
  "C", "C7", "F", "Fm", "C", "G7", "C", "C",
  "Am", "E7", "Am", "A7", "Dm", "Am", "D7", "G7",
];

const FIRST_TUNE = `
  E5 - - D5 C5 D5 | E5 - G5 - B4 - | A4 - C5 - F5 E5 | D5 - - - G4 - |
  B4 - E5 - G5 F5 | E5 - C5 - A4 - | F5 - E5 - D5 A4 | B4 - D5 - G4 . |
  E5 - - D5 C5 D5 | E5 - G5 - Bb5 - | A5 - - G5 F5 A5 | Ab5 - - - F5 - |
  G5 - E5 - C5 E5 | D5 - F5 - B4 - | C5 - - - - - | . . G4 C5 E5 G5 |`;
const COUNTER_TUNE =
  "G4 - - - - - | Bb4 - - - - - | A4 - - - - - | Ab4 - - - - - | G4 - - - - - | F4 - - - - - | E4 - - - - - |";
const SECOND_TUNE = `
  A4 B4 C5 - E5 - | D5 - B4 - G#4 - | A4 B4 C5 - E5 - | G5 - - - C#5 - |
  D5 E5 F5 - A5 - | E5 - C5 - A4 - | F#4 A4 C5 - E5 - | D5 - - - - . |`;

const rest = (bars: number): string => " . . . . . . | ".repeat(bars);

export const music: Music = {
  stepSeconds: 0.25,
  parts: [
    { instrument: vibraphone, notes: FIRST_TUNE + rest(8) },
    { instrument: accordion, notes: rest(8) + COUNTER_TUNE + rest(9), level: 0.45 },
    { instrument: accordion, notes: rest(16) + SECOND_TUNE },
    { instrument: bass, notes: BARS.map((name) => `${CHORDS[name][0]} - - . . .`).join(" | "), level: 0.9 },
    { instrument: guitar, notes: BARS.map((name) => `. . ${CHORDS[name][1]} . ${CHORDS[name][1]} .`).join(" | ") },
    { instrument: shaker, notes: ". . x . x . | . . x x x .", level: 0.4 },
  ],
};
