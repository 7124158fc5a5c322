// The difficulty presets of the Keys rules, and an estimate of how hard custom options are.

import type { Options } from "../options.ts";

export type Difficulty = Pick<Options, "floods" | "chance" | "keys" | "strict">;

export const PRESET_NAMES = ["gentle", "original", "hard"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

const original: Difficulty = { floods: 3, chance: 75, keys: 1, strict: false };

export const PRESETS: Readonly<Record<Preset, Difficulty>> = {
  gentle: { ...original, floods: 2 },
  original,
  hard: { ...original, chance: 50 },
};

export function presetOf({ floods, chance, keys, strict }: Difficulty): Preset | undefined {
  return PRESET_NAMES.find((name) => {
    const preset = PRESETS[name];
    return preset.floods === floods && preset.chance === chance && preset.keys === keys && preset.strict === strict;
  });
}

/** Estimates difficulty as the number of floods that fall while the team walks, searches and pools its keys. */
function difficultyScore({ floods, chance, keys, strict }: Difficulty): number {
  const work = 9 + 2 * (keys - 1) + (100 * keys) / chance;
  return floods * work * (strict ? 1.7 : 1);
}

/** The score from which four easy bots win less than about one match in twenty. */
const HOPELESS_SCORE = 44;

export function isNearlyHopeless(options: Difficulty): boolean {
  return difficultyScore(options) >= HOPELESS_SCORE;
}

export function isHarderThanGentle(options: Difficulty): boolean {
  return difficultyScore(options) > difficultyScore(PRESETS.gentle);
}
