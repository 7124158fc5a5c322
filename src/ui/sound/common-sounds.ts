// The sounds that every game has.

import { melody } from "./compose.ts";
import { bell, flute, horn } from "./instruments.ts";
import type { Sound } from "./synth.ts";

export const COMMON_SOUNDS = {
  tap: [
    { wave: "sine", hz: 620, toHz: 480, gain: 0.25, seconds: 0.08 },
    { wave: "noise", hz: 2600, gain: 0.1, seconds: 0.025 },
  ],
  refuse: [
    { wave: "square", hz: 196, gain: 0.14, hold: 0.04, seconds: 0.12, brightness: 4 },
    { wave: "square", hz: 156, gain: 0.14, at: 0.1, hold: 0.06, seconds: 0.2, brightness: 4 },
  ],
  win: [...melody(horn, "G4 C5 E5 E5+G5 - E5 C5+E5+G5 - - - -", 0.11), ...melody(bell, ". . . . . . C6 E6 G6", 0.11)],
  lose: melody(flute, "G4 - Eb4 - D4 - G3+C4 - - -", 0.12),
  /** For a match that ends with no winner. */
  over: melody(bell, "G4 C5 D5 G5", 0.13),
} as const satisfies Record<string, Sound>;
