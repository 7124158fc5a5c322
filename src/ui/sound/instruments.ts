// The instruments that the games' music and jingles share.

import type { Instrument } from "./compose.ts";

export const bell: Instrument = (hz) => [
  { wave: "sine", hz, gain: 0.2, seconds: 1.1 },
  { wave: "sine", hz: hz * 3.01, gain: 0.05, seconds: 0.4 },
];

export const marimba: Instrument = (hz) => [
  { wave: "sine", hz, gain: 0.26, seconds: 0.5 },
  { wave: "sine", hz: hz * 4, gain: 0.06, seconds: 0.1 },
];

export const pluck: Instrument = (hz, seconds) => [
  { wave: "sawtooth", hz, gain: 0.16, seconds: seconds + 0.3, brightness: 3 },
];

export const flute: Instrument = (hz, seconds) => [
  { wave: "triangle", hz, gain: 0.16, attack: 0.04, hold: seconds * 0.6, seconds: seconds + 0.25 },
];

export const horn: Instrument = (hz, seconds) => [
  { wave: "sawtooth", hz, gain: 0.11, attack: 0.035, hold: seconds * 0.65, seconds: seconds + 0.22, brightness: 2.6 },
];

/** A soft, slow sound for long chords. */
export const pad: Instrument = (hz, seconds) => [
  { wave: "triangle", hz, gain: 0.06, attack: seconds * 0.3, hold: seconds * 0.6, seconds: seconds * 1.7 },
];

/** It has overtones, because a phone's speaker cannot play a low note itself. */
export const bass: Instrument = (hz, seconds) => [
  { wave: "sawtooth", hz, gain: 0.15, hold: seconds * 0.4, seconds: seconds + 0.15, brightness: 3.5 },
];

export const kick: Instrument = () => [{ wave: "sine", hz: 150, toHz: 42, gain: 0.4, seconds: 0.2 }];

export const snare: Instrument = () => [{ wave: "noise", hz: 2200, gain: 0.3, seconds: 0.14 }];

export const shaker: Instrument = () => [{ wave: "noise", hz: 7500, gain: 0.1, attack: 0.01, seconds: 0.07 }];
