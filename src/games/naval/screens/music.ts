// Naval Battle's music: a sea shanty in D minor and in 6/8. An accordion has the verse, and a flute joins the chorus.

import type { Instrument } from "../../../ui/sound/compose.ts";
import { bass, bell, flute, kick, pluck, shaker } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

/** Two reeds, slightly out of tune with each other. */
const accordion: Instrument = (hz, seconds) =>
  [0.997, 1.003].map((detune) => ({
    wave: "sawtooth",
    hz: hz * detune,
    gain: 0.055,
    attack: 0.03,
    hold: seconds * 0.65,
    seconds: seconds + 0.2,
    brightness: 2.8,
  }));

const surf: Instrument = () => [{ wave: "noise", hz: 500, toHz: 1400, gain: 0.06, attack: 1.6, seconds: 4.5 }];

const VERSE = `D4 - E4 F4 - G4 | A4 - - A4 G4 F4 | G4 - E4 C4 - E4 | G4 - - - . E4 |
  D4 - E4 F4 - A4 | D5 - - C5 - Bb4 | A4 - G4 E4 - C#4 | E4 - - - . A3 |
  D4 - E4 F4 - G4 | A4 - - A4 Bb4 C5 | C5 - G4 E4 - G4 | C5 - - - . A4 |
  Bb4 - A4 G4 - Bb4 | A4 - F4 D4 - F4 | E4 - G4 F4 - E4 | D4 - - - . .`;
const CHORUS = `C5 - - F5 - - | F5 E5 D5 C5 - A4 | D5 - - F5 - D5 | C5 - - - . A4 |
  Bb4 - D5 G5 - F5 | F5 - E5 D5 - A4 | Bb4 - D5 F5 - D5 | E5 - - - . . |
  C5 - - F5 - G5 | A5 - G5 F5 - C5 | D5 - F5 Bb5 - A5 | G5 - - - . E5 |
  G5 - F5 D5 - Bb4 | A4 - D5 F5 - D5 | E5 - - C#5 - E5 | D5 - - - . .`;
/** What the accordion plays under the chorus. */
const DESCANT = `A4 - - - - - | A4 - - F4 - - | F4 - - Bb4 - - | G4 - - E4 - - |
  G4 - - Bb4 - - | A4 - - F4 - - | F4 - - Bb4 - - | A4 - - G4 F4 E4 |
  F4 - - A4 - - | C5 - - A4 - - | Bb4 - - D5 - - | C5 - - G4 - - |
  Bb4 - - G4 - - | F4 - - A4 - - | G4 - - E4 - - | F4 - - - . .`;
const SILENT_VERSE = ". ".repeat(16 * 6);

/** A chord's root and fifth, for the bass, and its notes. */
const CHORDS = {
  Dm: ["D2", "A2", "A3+D4+F4"],
  C: ["C2", "G2", "G3+C4+E4"],
  Bb: ["Bb1", "F2", "Bb3+D4+F4"],
  A: ["A1", "E2", "A3+C#4+E4"],
  F: ["F2", "C2", "A3+C4+F4"],
  Gm: ["G2", "D2", "G3+Bb3+D4"],
} as const;
const { Dm, C, Bb, A, F, Gm } = CHORDS;
const HARMONY = [
  [Dm, Dm, C, C, Dm, Bb, A, A, Dm, F, C, C, Gm, Dm, A, Dm],
  [F, F, Bb, C, Gm, Dm, Bb, A, F, F, Bb, C, Gm, Dm, A, Dm],
].flat();

export const music: Music = {
  stepSeconds: 0.24,
  parts: [
    { instrument: accordion, notes: `${VERSE} ${SILENT_VERSE}` },
    { instrument: accordion, notes: `${SILENT_VERSE} ${DESCANT}`, level: 0.5 },
    { instrument: flute, notes: `${SILENT_VERSE} ${CHORUS}`, level: 0.85 },
    { instrument: pluck, notes: HARMONY.map(([, , chord]) => `. . ${chord} . . ${chord}`).join(" "), level: 0.25 },
    { instrument: bass, notes: HARMONY.map(([root, fifth]) => `${root} - . ${fifth} - .`).join(" "), level: 0.9 },
    { instrument: kick, notes: "x . . . . . | x . . . . x", level: 0.4 },
    { instrument: shaker, notes: ". . x x . x", level: 0.45 },
    { instrument: bell, notes: `${". ".repeat(15 * 6)} . . D6 D6 . .`, level: 0.3 },
    { instrument: surf, notes: `x ${". ".repeat(23)}` },
  ],
};
