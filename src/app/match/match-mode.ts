// Finds the mode of a match or of a setup, and the screens that the mode brings.
import type { Manifest } from "../../games/manifest.ts";
import { findMode, type Mode } from "../../games/mode.ts";
import type { Setup } from "../../kernel/record.ts";
import { must } from "../../kernel/result.ts";
import type { ModeScreens } from "../../ui/screens.ts";
import { useLazyModule } from "../shell/lazy-module.ts";

/** What decides the mode. A setup, a match and a match client all have these fields. */
export type OptionsAndPlayers = Pick<Setup, "options" | "players">;

export function modeOf(game: Manifest, { options, players }: OptionsAndPlayers): Mode {
  return findMode(game.modes, options, players.length);
}

/** Suspends until the game's screens have loaded. */
export function useModeScreens(game: Manifest, match: OptionsAndPlayers): ModeScreens {
  return must(useLazyModule(game.screens).modes[modeOf(game, match).id]);
}
