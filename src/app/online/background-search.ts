// The state of a quick match that is being looked for while the player plays a bot.

import { createStore } from "../../ui/store.ts";

/** Set while the player's place is kept. Aborting it gives the place up. */
export const backgroundSearch = createStore<AbortController | undefined>(undefined);

const keyOf = (game: string): string => `quadrille.quick-match.${game}`;

/** Notes the id of the quick match in this tab's storage, so that a reload goes on looking. */
export function rememberSearch(game: string, id: string | undefined): void {
  try {
    if (id) sessionStorage.setItem(keyOf(game), id);
    else sessionStorage.removeItem(keyOf(game));
  } catch {
    // Storage is full or forbidden, so the search lasts only as long as the page.
  }
}

export function rememberedSearch(game: string): string | undefined {
  try {
    return sessionStorage.getItem(keyOf(game)) ?? undefined;
  } catch {
    return undefined;
  }
}
