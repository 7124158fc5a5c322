import { createStore, type ReadonlyStore } from "./store.ts";

const KEY = "quadrille.preferences";

/** All the small things that this browser remembers, by name. Each reader checks its own value. */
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

export function setPreferences(changes: Preferences): void {
  store.set({ ...store.get(), ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(store.get()));
  } catch {
    // Storage is full or forbidden: the choice then lasts as long as the page.
  }
}

/** The preference that holds what a game's bots have learned here. */
export function memoryKey(game: string): string {
  return `memory.${game}`;
}
