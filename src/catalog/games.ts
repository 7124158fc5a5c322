import { chainshot } from "../games/chainshot/index.ts";
import { island } from "../games/island/index.ts";
import type { Manifest } from "../games/manifest.ts";
import { naval } from "../games/naval/index.ts";
import { panels } from "../games/panels/index.ts";
import { words } from "../games/words/index.ts";

/** The manifests of all the games, in the home page's order. This is the only list of games in the project. */
export const games: readonly Manifest[] = [naval, island, words, panels, chainshot];

export function findGame(id: string): Manifest | undefined {
  return games.find((game) => game.id === id);
}
