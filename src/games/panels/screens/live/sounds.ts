// SameGame's sound effects, as parameters for the synthesiser in `ui/sound.ts`.

import type { Sound } from "../../../../ui/sound.ts";

const note = (base: number, semitones: number): number => base * 2 ** (Math.min(semitones, 24) / 12);

export const SWAP_SOUND: Sound = [0.25, 0.05, 420, 0, 0.01, 0.04, 1, 1, 18];
export const LANDING_SOUND: Sound = [0.9, 0.05, 70, 0, 0.06, 0.25, 4, 1.5, -1];
export const DANGER_SOUND: Sound = [0.3, 0, 196, 0.01, 0.05, 0.1, 2, 1];

export const beep = (last: boolean): Sound => [0.5, 0, last ? 880 : 440, 0, last ? 0.2 : 0.07, 0.1, 1, 1];
export const pop = (rank: number): Sound => [0.35, 0, note(620, rank), 0, 0.01, 0.06, 0, 1.5, 12];

/** The sound of a match. It is higher with each link, and longer for a link or a combo. */
export function chime(link: number, combo: boolean): Sound {
  return [0.5, 0, note(392, 2 * link), 0.01, link > 0 || combo ? 0.16 : 0.04, 0.18, 1, 1.3, 0, 0, 196, 0.06];
}

const OPPONENT_VOLUME = 0.3;

/** Returns a sound at the lower volume used for the opponent's playfield. */
export const quieter = ([volume = 1, ...rest]: Sound): Sound => [volume * OPPONENT_VOLUME, ...rest];
