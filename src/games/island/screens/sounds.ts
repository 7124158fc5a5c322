// Sunken Island's sound effects: sand, water, cards and treasure.

import { amplified, delayed, melody } from "../../../ui/sound/compose.ts";
import { bell, horn, marimba } from "../../../ui/sound/instruments.ts";
import type { Sound } from "../../../ui/sound/synth.ts";

const repeated = (sound: Sound, times: number, seconds: number): Sound =>
  Array.from({ length: times }, (_, index) => delayed(sound, index * seconds)).flat();

const bubbles = (pitches: readonly number[], seconds: number): Sound =>
  pitches.map((hz, index) => ({ wave: "sine", hz, toHz: hz * 1.9, gain: 0.13, at: index * seconds, seconds: 0.09 }));

const footstep: Sound = [
  { wave: "noise", hz: 1500, toHz: 700, gain: 0.22, seconds: 0.08 },
  { wave: "sine", hz: 210, toHz: 130, gain: 0.2, seconds: 0.08 },
];
const spade: Sound = [{ wave: "noise", hz: 2400, toHz: 900, gain: 0.3, attack: 0.02, seconds: 0.13 }];
const card: Sound = [
  { wave: "noise", hz: 1800, toHz: 5200, gain: 0.2, attack: 0.05, seconds: 0.13 },
  { wave: "noise", hz: 1200, gain: 0.3, at: 0.14, seconds: 0.05 },
  { wave: "sine", hz: 330, toHz: 220, gain: 0.12, at: 0.14, seconds: 0.06 },
];
const splash: Sound = [
  { wave: "noise", hz: 600, toHz: 2600, gain: 0.36, attack: 0.09, seconds: 0.55 },
  { wave: "sine", hz: 240, toHz: 110, gain: 0.16, seconds: 0.25 },
];
const rumble: Sound = [
  { wave: "sawtooth", hz: 98, toHz: 41, gain: 0.24, hold: 0.2, seconds: 0.95, brightness: 4 },
  { wave: "noise", hz: 1300, toHz: 180, gain: 0.45, attack: 0.06, hold: 0.15, seconds: 1 },
];
const rotorBeat: Sound = [
  { wave: "noise", hz: 420, gain: 0.5, seconds: 0.07 },
  { wave: "sawtooth", hz: 82, gain: 0.16, seconds: 0.07, brightness: 5 },
];
const drained: Sound = [
  { wave: "noise", hz: 2400, toHz: 6000, gain: 0.12, attack: 0.08, seconds: 0.35 },
  ...amplified(melody(marimba, "F5 A5 C6", 0.07), 0.7),
];

export const SOUNDS = {
  steps: repeated(footstep, 2, 0.12),
  swim: [...amplified(splash, 0.6), ...bubbles([420, 520], 0.14)],
  dry: drained,
  sandbags: [{ wave: "sine", hz: 140, toHz: 60, gain: 0.4, seconds: 0.18 }, ...footstep, ...delayed(drained, 0.12)],
  nothingFound: [...repeated(spade, 2, 0.14), ...amplified(melody(marimba, ". . . A3 F3", 0.1), 0.6)],
  keyFound: [...spade, ...amplified(melody(bell, ". C6 F6 A6", 0.08), 0.7)],
  card,
  gift: [...card, ...amplified(melody(marimba, ". A4 D5", 0.1), 0.7)],
  artefact: [
    ...amplified(melody(bell, "F5 A5 C6 F6 A6 C7", 0.07), 0.55),
    ...amplified(melody(horn, "C4+F4 . F4+A4+C5 - - - -", 0.1), 0.7),
  ],
  flood: [...splash, ...delayed(bubbles([380, 300, 460], 0.08), 0.16)],
  sink: [...rumble, ...delayed(bubbles([340, 260, 300, 200, 170], 0.1), 0.25)],
  watersRise: [
    ...melody(horn, "D3+A3 - Eb3+Bb3 - - -", 0.13),
    { wave: "noise", hz: 250, toHz: 1800, gain: 0.36, attack: 0.45, seconds: 1.3 },
  ],
  flight: repeated(rotorBeat, 7, 0.075),
  takeOff: [...repeated(rotorBeat, 26, 0.075), ...delayed(melody(horn, "C4 F4 A4 F4+C5 - - A4+F5 - - -", 0.11), 0.7)],
  seaCloses: [
    { wave: "noise", hz: 1600, toHz: 140, gain: 0.45, attack: 0.35, hold: 0.4, seconds: 2 },
    ...amplified(melody(horn, "D3+A3 - C3+G3 - A2+D3 - - -", 0.17), 0.8),
    ...delayed(bubbles([300, 240, 200, 160], 0.16), 0.9),
  ],
} as const satisfies Record<string, Sound>;
