import { chainshot } from "./chainshot/index.ts";
import { island } from "./island/index.ts";
import type { Manifest } from "./manifest.ts";
import { naval } from "./naval/index.ts";
import { panels } from "./panels/index.ts";
import { words } from "./words/index.ts";

/** The only list of games. */
export const games: readonly Manifest[] = [naval, island, words, panels, chainshot];

export function findGame(id: string): Manifest | undefined {
  return games.find((game) => game.id === id);
}
