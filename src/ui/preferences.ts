// The player's preferences and other small values, stored in localStorage and synchronised between tabs.

import { createStore, type ReadonlyStore } from "./store.ts";

const KEY = "quadrille.preferences";

/** Values by name. They are unvalidated: each reader checks its own. */
export type Preferences = Readonly<Record<string, unknown>>;

function read(): Preferences {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return typeof stored === "object" ? { ...stored } : {};
  } catch {
    return {};
  }
}

const store = createStore(read());

addEventListener("storage", ({ key }) => {
  if (key === KEY) store.set(read());
});

export const preferences: ReadonlyStore<Preferences> = store;

/** Merges `changes` into the preferences, and saves them. */
export function setPreferences(changes: Preferences): void {
  store.set({ ...store.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(store.get()));
  } catch {
    // Storage is full or forbidden, so the change lasts only as long as the page.
  }
}

/** The preference that holds what a game's bots have learned here. */
export function memoryKey(game: string): string {
  return `memory.${game}`;
}
