// Naval Battle's presets: well-known sets of weapons, traps and house rules, with no island. They keep the size and the fleet.

import { typedEntries } from "../../../kernel/typed-entries.ts";
import type { Options } from "./options.ts";

export const PRESET_NAMES = ["original", "plain", "playground", "salvo"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

const ALL_OFF = { island: false, again: undefined, apart: undefined, salvo: undefined };
const PLAIN = { ...ALL_OFF, bomb: 0, sonar: 0, blackHole: 0, tornado: 0 };

export const PRESETS: Readonly<Record<Preset, Partial<Options>>> = {
  original: { ...ALL_OFF, bomb: 1, sonar: 1, blackHole: 1, tornado: 1 },
  plain: PLAIN,
  playground: { ...PLAIN, again: true, apart: true },
  salvo: { ...PLAIN, salvo: true },
};

export function presetOf(options: Options): Preset | undefined {
  return PRESET_NAMES.find((name) =>
    typedEntries(PRESETS[name]).every(([option, value]) => (options[option] ?? false) === (value ?? false)),
  );
}
