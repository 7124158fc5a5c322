// The matches that a game's page starts with one press: the original rules, each mode or preset, and two on one screen.

import type { Manifest } from "../../games/manifest.ts";
import type { Mode, SeatKind } from "../../games/mode.ts";
import type { GameTypes } from "../../kernel/game.ts";

export const ORIGINAL = "original";
export const ONE_SCREEN = "two";

export interface QuickStart {
  /** It is the last part of the address, and names the card's picture. */
  readonly id: string;
  readonly options: GameTypes["options"];
  readonly seats: readonly SeatKind[];
}

export interface ModeQuickStart extends QuickStart {
  /** The key under which are the texts `name` and `about`. */
  readonly textKey: string;
}

function quickStartsOfMode({ id, options, seats, presets, page }: Mode): ModeQuickStart[] {
  if (page) return [];
  if (!presets) return [{ id, options, seats, textKey: `modes.${id}` }];
  return presets.map((preset) => ({
    id: preset.id,
    options: { ...options, ...preset.options },
    seats: preset.seats ?? seats,
    textKey: `presets.${preset.id}`,
  }));
}

export function modeQuickStarts(game: Manifest): ModeQuickStart[] {
  return game.modes.flatMap(quickStartsOfMode);
}

/** Two people get the first mode that they can share a screen in, with its first preset. */
function oneScreenQuickStart(game: Manifest): QuickStart[] {
  const mode = game.modes.find(({ venues }) => venues.includes("one-screen"));
  const options = { ...mode?.options, ...mode?.presets?.[0]?.options };
  return mode ? [{ id: ONE_SCREEN, options, seats: ["person", "person"] }] : [];
}

export function findQuickStart(game: Manifest, id: string): QuickStart | undefined {
  const original = { id: ORIGINAL, options: {}, seats: game.modes[0].seats };
  return [original, ...modeQuickStarts(game), ...oneScreenQuickStart(game)].find((one) => one.id === id);
}
