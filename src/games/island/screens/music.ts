// Sunken Island's music: a calm calypso in F. The marimba has the tune, then a flute answers it in the minor.

import type { Instrument } from "../../../ui/sound/compose.ts";
import { bass, flute, marimba, pad, pluck, shaker } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

const conga: Instrument = (hz) => [{ wave: "sine", hz, toHz: hz * 0.8, gain: 0.2, seconds: 0.16 }];
const surf: Instrument = () => [{ wave: "noise", hz: 500, toHz: 1300, gain: 0.05, attack: 1.6, seconds: 5 }];

const rests = (bars: number): string => ". . . . . . . . | ".repeat(bars);

const TUNE_A = `
  C5 . A4 C5 . F5 . E5 | D5 . Bb4 D5 . F5 . . | E5 . C5 E5 . G5 F5 E5 | F5 . C5 A4 . . . . |
  A4 . D5 F5 . A5 . G5 | F5 . D5 Bb4 . D5 . F5 | E5 . G5 E5 . C5 D5 E5 | F5 . . F4+A4 . . . . |`;
const TUNE_B = `
  A5 - - F5 - - D5 E5 | E5 - - C5 - - A4 - | Bb4 - D5 - F5 - G5 A5 | A5 - - - F5 - . . |
  G5 - - Bb5 - - A5 G5 | F5 - - A5 - - F5 D5 | D5 - F5 - G5 - F5 D5 | E5 - - - G4 - Bb4 - |`;

/** Each chord's root, its fifth, and the notes that are strummed. */
const CHORDS = {
  F: ["F2", "C3", "A3+C4+F4"],
  Bb: ["Bb2", "F2", "Bb3+D4+F4"],
  C: ["C3", "G2", "G3+C4+E4"],
  Dm: ["D3", "A2", "A3+D4+F4"],
  Am: ["A2", "E3", "A3+C4+E4"],
  Gm: ["G2", "D3", "G3+Bb3+D4"],
} as const;
const BARS = (["F", "Bb", "C", "F", "Dm", "Bb", "C", "F", "Dm", "Am", "Bb", "F", "Gm", "Dm", "Bb", "C"] as const).map(
  (name) => CHORDS[name],
);

export const music: Music = {
  stepSeconds: 0.29,
  parts: [
    { instrument: marimba, notes: TUNE_A + rests(8), level: 0.9 },
    { instrument: flute, notes: rests(8) + TUNE_B, level: 0.75 },
    { instrument: pluck, notes: BARS.map(([, , chord]) => `. . ${chord} . . ${chord} . .`).join(" | "), level: 0.25 },
    { instrument: pad, notes: BARS.map(([, , chord]) => `${chord} - - - - - - -`).join(" | "), level: 0.45 },
    {
      instrument: bass,
      notes: BARS.map(([root, fifth]) => `${root} - . ${fifth} - . ${root} .`).join(" | "),
      level: 0.7,
    },
    { instrument: conga, notes: "G3 . . D4 . . D4 . | G3 . . D4 . D4 G3 .", level: 0.55 },
    { instrument: shaker, notes: ". x x . . x . x", level: 0.45 },
    { instrument: surf, notes: `x . . . . . . . | ${rests(3)}` },
  ],
};
