// Loads the game of a round, whose world surrounds the event's pages.

import { seatCountOf } from "../../catalog/rounds.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Round } from "../../protocol/event-responses.ts";
import type { Screens } from "../../ui/screens.ts";
import type { MatchSettings } from "../../ui/world/world.ts";
import { loadModule, useLazyModule } from "../shell/lazy-module.ts";
import { gameOf } from "./format.ts";

/** Fetches what a round's board needs, so that a whole room does not download it at the starting signal. */
export function preloadRound(round: Round | undefined): void {
  const game = round && gameOf(round);
  if (game) for (const loader of [game.rules, game.screens, game.narrator]) void loadModule<unknown>(loader);
}

/** Returns what `WorldFrame` and `MatchPage` need to show a round's world. It suspends until the game has loaded. */
export function useRoundWorld(round: Round): { game: Manifest; screens: Screens; match: MatchSettings } {
  const game = gameOf(round);
  preloadRound(round);
  const length = seatCountOf(useLazyModule(game.rules), round.kind, round.options);
  const players = Array.from({ length }, () => ({ name: "" }));
  return { game, screens: useLazyModule(game.screens), match: { options: round.options, players } };
}
