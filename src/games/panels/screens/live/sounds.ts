// SameGame's sound effects.

import { amplified } from "../../../../ui/sound/compose.ts";
import type { Sound } from "../../../../ui/sound/synth.ts";

const note = (base: number, semitones: number): number => base * 2 ** (Math.min(semitones, 24) / 12);

export const SWAP_SOUND: Sound = [{ wave: "triangle", hz: 420, toHz: 672, gain: 0.1, seconds: 0.09 }];
export const LANDING_SOUND: Sound = [{ wave: "noise", hz: 280, toHz: 35, gain: 0.36, seconds: 0.35 }];
export const DANGER_SOUND: Sound = [{ wave: "triangle", hz: 196, gain: 0.12, seconds: 0.2 }];

export const beep = (last: boolean): Sound => [{ wave: "triangle", hz: last ? 880 : 440, gain: 0.2, seconds: 0.25 }];
export const pop = (rank: number): Sound => [{ wave: "sine", hz: note(620, rank), gain: 0.15, seconds: 0.1 }];

/** The sound of a match. It is higher with each link, and longer for a link or a combo. */
export function chime(link: number, combo: boolean): Sound {
  return [{ wave: "triangle", hz: note(392, 2 * link), gain: 0.2, seconds: link > 0 || combo ? 0.35 : 0.2 }];
}

const OPPONENT_VOLUME = 0.3;

/** Returns a sound at the lower volume used for the opponent's playfield. */
export const quieter = (sound: Sound): Sound => amplified(sound, OPPONENT_VOLUME);
