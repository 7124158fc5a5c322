// Builds sounds from notes and from other sounds.

import type { Sound } from "./synth.ts";

/** Makes the sound of one note. A drum ignores `hz`, and an instrument that is struck may ignore `seconds`. */
export type Instrument = (hz: number, seconds: number) => Sound;

const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };
const A4_HZ = 440;

/** Returns the frequency of a note written like `A4`, `F#3` or `Bb5`. */
export function hzOf(note: string): number {
  const [, letter = "", accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  const semitones = SEMITONES_FROM_A[letter];
  if (semitones === undefined) throw new Error(`“${note}” is not a note`);
  return A4_HZ * 2 ** (Number(octave) - 4 + (semitones + (accidental === "#" ? 1 : accidental ? -1 : 0)) / 12);
}

export function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((voice) => ({ ...voice, at: (voice.at ?? 0) + seconds }));
}

/** Multiplies a sound's level by `factor`. */
export function amplified(sound: Sound, factor: number): Sound {
  return sound.map((voice) => ({ ...voice, gain: voice.gain * factor }));
}

export function transposed(sound: Sound, semitones: number): Sound {
  const ratio = 2 ** (semitones / 12);
  return sound.map((voice) => ({ ...voice, hz: voice.hz * ratio, toHz: voice.toHz && voice.toHz * ratio }));
}

/**
 * Returns the sound that starts at each step of a line of notes, such as `C4 - E4 . | C4+E4+G4 - - -`. Each word is one
 * step: a note, a chord joined by `+`, a drum's hit `x`, a rest `.`, or `-` to hold the previous note. `|` is a bar line.
 */
export function stepsOf(instrument: Instrument, notes: string, stepSeconds: number): Sound[] {
  const words = notes.split(/[\s|]+/).filter(Boolean);
  return words.map((word, step) => {
    if (word === "." || word === "-") return [];
    let length = 1;
    while (words[step + length] === "-") length++;
    return word.split("+").flatMap((note) => instrument(note === "x" ? A4_HZ : hzOf(note), length * stepSeconds));
  });
}

/** Returns a line of notes, written as for `stepsOf`, as one sound. */
export function melody(instrument: Instrument, notes: string, stepSeconds: number): Sound {
  return stepsOf(instrument, notes, stepSeconds).flatMap((sound, step) => delayed(sound, step * stepSeconds));
}
