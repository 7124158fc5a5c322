// The sound effects of Chain Shot: glass and small bells, in the key of its music.

import { amplified, delayed, type Instrument, melody, transposed } from "../../../ui/sound/compose.ts";
import { bell, flute, pad } from "../../../ui/sound/instruments.ts";
import type { Sound } from "../../../ui/sound/synth.ts";

/** A struck glass, whose overtones are not in tune with its note. */
const glass: Instrument = (hz) => [
  { wave: "sine", hz, gain: 0.14, seconds: 0.55 },
  { wave: "sine", hz: hz * 2.76, gain: 0.05, seconds: 0.22 },
  { wave: "sine", hz: hz * 5.4, gain: 0.02, seconds: 0.09 },
];

export const SOUNDS = {
  chime: melody(glass, "D5", 0),
  /** A short swell, a crack, and splinters. */
  shatter: [
    { wave: "sine", hz: 220, toHz: 440, gain: 0.1, attack: 0.08, seconds: 0.16 },
    { wave: "noise", hz: 5200, toHz: 3000, gain: 0.2, at: 0.12, seconds: 0.2, resonance: 1.6 },
    ...delayed(amplified(melody(glass, "A6 E7 B6", 0.045), 0.22), 0.14),
  ],
  /** The gems that fell, as they land. */
  land: [
    { wave: "sine", hz: 240, toHz: 150, gain: 0.16, seconds: 0.1 },
    { wave: "noise", hz: 3100, gain: 0.14, seconds: 0.03, resonance: 3 },
    { wave: "noise", hz: 3900, gain: 0.09, at: 0.07, seconds: 0.03, resonance: 3 },
  ],
  bigGroup: [
    { wave: "sine", hz: 147, toHz: 73, gain: 0.2, seconds: 0.6 },
    ...melody(pad, "D4+A4+F#5 - - -", 0.2),
    ...amplified(melody(bell, ". . . A5 D6 F#6 A6", 0.07), 0.5),
  ],
  cleared: [
    ...melody(glass, "D5 E5 F#5 A5 B5 D6 E6 F#6 A6 . D6+F#6+A6", 0.07),
    ...amplified(melody(flute, "A4 - D5 - F#5+A5 - - - -", 0.14), 0.7),
  ],
  stuck: melody(glass, "A4 F#4 D4", 0.14),
} as const satisfies Record<string, Sound>;

/** The semitones of a pentatonic scale, over two octaves. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21];
/** When the gems that fall come to rest, in seconds. */
const LANDING = 0.35;

/** Returns the sound of removing a group. The larger it is, the higher its run of notes climbs. */
export function removalSound(gems: number): Sound {
  const notes = SCALE.slice(0, Math.ceil(gems / 2) + 1).flatMap((semitones, note) =>
    delayed(amplified(transposed(SOUNDS.chime, semitones), 0.75), note * 0.04),
  );
  return [...notes, ...SOUNDS.shatter, ...delayed(amplified(SOUNDS.land, 0.7), LANDING)];
}
