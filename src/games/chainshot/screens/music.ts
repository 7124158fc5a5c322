// The music of Chain Shot: a nocturne in D, over a harp. A music box plays the first part, and a flute the second.

import type { Instrument } from "../../../ui/sound/compose.ts";
import { bass, bell, flute, pad, shaker } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

const harp: Instrument = (hz) => [{ wave: "triangle", hz, gain: 0.085, seconds: 1.3 }];

/** Each chord's bass note, and the four notes that the harp climbs. */
const CHORDS = {
  D: ["D2", "D3", "A3", "E4", "F#4"],
  Bm: ["B2", "B3", "D4", "F#4", "A4"],
  G: ["G2", "G3", "B3", "D4", "F#4"],
  A: ["A2", "A3", "C#4", "E4", "A4"],
  Em: ["E2", "E3", "B3", "D4", "G4"],
  "F#m": ["F#2", "F#3", "A3", "C#4", "E4"],
} as const;

// biome-ignore format: eight bars a line
const BARS: readonly (keyof typeof CHORDS)[] = [
  "D", "Bm", "G", "A", "D", "Bm", "Em", "D",
  "G", "A", "F#m", "Bm", "Em", "F#m", "G", "A",
];

const FIRST_TUNE = `
  F#5 - - A5 E5 - D5 - | F#5 - - - B4 - . D5 | B5 - - A5 F#5 - D5 - | E5 - - - . . D5 E5 |
  F#5 - - A5 D6 - C#6 - | B5 - - - F#5 - . A5 | G5 - F#5 - E5 - B4 C#5 | D5 - - - . . . . |`;
const SECOND_TUNE = `
  B4 - - - D5 - G5 - | E5 - - - - - C#5 - | A4 - - - C#5 - F#5 - | D5 - - - - - . . |
  G5 - - - F#5 - E5 - | C#5 - - - E5 - A5 - | B5 - - - G5 - D5 - | E5 - - - - - . . |`;
const EIGHT_BARS_REST = " . . . . . . . . | ".repeat(8);

const accompany = (bar: (notes: readonly string[]) => string): string =>
  BARS.map((name) => bar(CHORDS[name])).join(" | ");

export const music: Music = {
  stepSeconds: 0.38,
  parts: [
    { instrument: bell, notes: FIRST_TUNE + EIGHT_BARS_REST, level: 0.9 },
    { instrument: flute, notes: EIGHT_BARS_REST + SECOND_TUNE, level: 0.7 },
    { instrument: harp, notes: accompany(([, a, b, c, d]) => `${a} ${b} ${c} ${d} . ${c} ${b} .`) },
    { instrument: pad, notes: accompany(([, , b, , d]) => `${b}+${d} - - - - - . .`), level: 0.55 },
    { instrument: bass, notes: accompany(([root]) => `${root} - - - - - . .`), level: 0.5 },
    // Crickets.
    { instrument: shaker, notes: ". . x . . . x x | . . x . . . . .", level: 0.25 },
  ],
};
