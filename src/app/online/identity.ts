// The player's online identity: a secret random token that this browser stores, and a display name.

import { randomSeed } from "../../kernel/random.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

/** The token is not among the preferences, which go into backups: whoever has the token has the player's seats. */
const TOKEN_KEY = "quadrille.token";

let cachedToken: string | undefined;

/** Returns undefined until this browser has played or watched online. */
export function existingToken(): string | undefined {
  try {
    return localStorage.getItem(TOKEN_KEY)?.match(/^[0-9a-f]{32}$/)?.[0] ?? cachedToken;
  } catch {
    return cachedToken;
  }
}

/** Returns the token, and creates it if there is none. */
export function ownToken(): string {
  cachedToken = existingToken() ?? randomSeed();
  try {
    localStorage.setItem(TOKEN_KEY, cachedToken);
  } catch {
    // Storage is full or forbidden, so the token lasts only as long as the page.
  }
  return cachedToken;
}

export function ownName(): string {
  const { onlineName } = preferences.get();
  return typeof onlineName === "string" ? onlineName : "";
}

export function rememberName(name: string): void {
  setPreferences({ onlineName: name });
}
