// The presets of the setup form: the original rules, and those of the game's cards. Each keeps the size and the fleet.

import { typedEntries } from "../../../kernel/typed-entries.ts";
import { BATTLE_PRESETS } from "../modes.ts";
import type { Options } from "../rules/options.ts";

/** The original rules. A preset's options are added to these, so that choosing it undoes any other. */
const ORIGINAL: Partial<Options> = {
  island: false,
  again: undefined,
  apart: undefined,
  salvo: undefined,
  bomb: 1,
  sonar: 1,
  blackHole: 1,
  tornado: 1,
};

export const PRESET_IDS = ["original", ...BATTLE_PRESETS.map(({ id }) => id)] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export function optionsOfPreset(id: PresetId): Partial<Options> {
  return { ...ORIGINAL, ...BATTLE_PRESETS.find((preset) => preset.id === id)?.options };
}

export function presetOf(options: Options): PresetId | undefined {
  return PRESET_IDS.find((id) =>
    typedEntries(optionsOfPreset(id)).every(([option, value]) => (options[option] ?? false) === (value ?? false)),
  );
}
