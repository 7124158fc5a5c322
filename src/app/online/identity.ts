import { randomSeed } from "../../kernel/random.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

/** Not among the preferences, which go into backups: whoever has the token has the player's seats. */
const KEY = "quadrille.token";

let held: string | undefined;

/** Nothing until this browser has played or watched online. */
export function knownToken(): string | undefined {
  try {
    return localStorage.getItem(KEY)?.match(/^[0-9a-f]{32}$/)?.[0] ?? held;
  } catch {
    return held;
  }
}

export function ownToken(): string {
  held = knownToken() ?? randomSeed();
  try {
    localStorage.setItem(KEY, held);
  } catch {
    // Storage is full or forbidden: the player then lasts as long as the page.
  }
  return held;
}

export function ownName(): string {
  const { onlineName } = preferences.get();
  return typeof onlineName === "string" ? onlineName : "";
}

export function rememberName(name: string): void {
  setPreferences({ onlineName: name });
}
