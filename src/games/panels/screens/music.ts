// SameGame's music: a calypso in F. The tune is played twice, the second time with bells, and then a flute answers it.

import { bass, bell, flute, kick, marimba, pluck, shaker, snare } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

const TUNE = `C5 . A4 C5 - F5 - E5 | D5 . A4 D5 - F5 E5 D5 | Bb4 . D5 F5 - G5 F5 D5 | E5 - C5 - G4 - . . |
  C5 . A4 C5 - F5 - G5 | A5 . F5 D5 - F5 G5 A5 | Bb5 - G5 D5 E5 - G5 E5 | F5 - . C5 F5 - . . |`;
const BELLS = `A5 . . . . . . . | F5 . . . . . A5 . | Bb5 . . . . . . . | G5 . . . . C6 Bb5 G5 |
  A5 . . . . . . . | D6 . . . . . . . | D6 . . . C6 . . . | A5 . . . . C6 A5 F5 |`;
const ANSWER = `D5 - - F5 Bb5 - A5 - | G5 - - E5 C5 - D5 E5 | C5 - - E5 A5 - G5 - | F5 - E5 - D5 - - . |
  Bb4 - D5 - G5 - - F5 | E5 - C5 - A5 - - G5 | F5 - D5 - Bb5 - A5 - | G5 - - - E5 - D5 - |`;
const EIGHT_BARS_REST = ". ".repeat(64);

/** Each chord's root, its fifth, and the notes that are strummed. */
const CHORDS = {
  F: ["F2", "C3", "A3+C4+F4"],
  Dm: ["D2", "A2", "A3+D4+F4"],
  Bb: ["Bb2", "F2", "Bb3+D4+F4"],
  C: ["C3", "G2", "G3+C4+E4"],
  Am: ["A2", "E2", "A3+C4+E4"],
  Gm: ["G2", "D3", "Bb3+D4+G4"],
  Gm7: ["G2", "C3", "Bb3+D4+G4"],
} as const;
const TUNE_CHORDS = ["F", "Dm", "Bb", "C", "F", "Dm", "Gm7", "F"] as const;
const ANSWER_CHORDS = ["Bb", "C", "Am", "Dm", "Gm", "Am", "Bb", "C"] as const;
const BARS = [...TUNE_CHORDS, ...TUNE_CHORDS, ...ANSWER_CHORDS].map((name) => CHORDS[name]);

export const music: Music = {
  stepSeconds: 0.225,
  parts: [
    { instrument: marimba, notes: TUNE + TUNE + EIGHT_BARS_REST, level: 0.9 },
    { instrument: bell, notes: EIGHT_BARS_REST + BELLS + EIGHT_BARS_REST, level: 0.35 },
    { instrument: flute, notes: EIGHT_BARS_REST + EIGHT_BARS_REST + ANSWER, level: 0.85 },
    { instrument: pluck, notes: BARS.map(([, , chord]) => `. . ${chord} . . ${chord} . .`).join("|"), level: 0.3 },
    {
      instrument: bass,
      notes: BARS.map(([root, fifth]) => `${root} - . ${root} ${fifth} - ${fifth} .`).join("|"),
      level: 0.8,
    },
    { instrument: kick, notes: "x . . . x . . .", level: 0.45 },
    { instrument: snare, notes: ". . . x . . x . | . . . x . . x x", level: 0.2 },
    { instrument: shaker, notes: ". x x x", level: 0.45 },
  ],
};
