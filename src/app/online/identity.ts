// The player's online identity: a secret random token that this browser stores, and a display name.

import { randomSeed } from "../../kernel/random.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { createStore } from "../../ui/store.ts";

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

/** `version` goes up when this browser becomes another player, so that all that was loaded for the old one is dropped. */
export const identity = createStore({ hasToken: existingToken() !== undefined, version: 0 });

export function notePlayerChanged(): void {
  identity.set({ hasToken: existingToken() !== undefined, version: identity.get().version + 1 });
}

addEventListener("storage", ({ key, newValue }) => {
  if (key !== TOKEN_KEY) return;
  cachedToken = newValue ?? undefined;
  notePlayerChanged();
});

/** Returns the token, and creates it if there is none. */
export function ownToken(): string {
  cachedToken = existingToken() ?? randomSeed();
  try {
    localStorage.setItem(TOKEN_KEY, cachedToken);
  } catch {
    // Storage is full or forbidden, so the token lasts only as long as the page.
  }
  if (!identity.get().hasToken) identity.set({ ...identity.get(), hasToken: true });
  return cachedToken;
}

/** Makes this browser a stranger to the server. */
export function forgetPlayer(): void {
  cachedToken = undefined;
  try {
    localStorage.removeItem(TOKEN_KEY);
  } catch {
    // Storage is forbidden, so it holds no token.
  }
  rememberName("");
  notePlayerChanged();
}

/** Whether the player last asked for rated matches. */
export function wantsRated(): boolean {
  return preferences.get().onlineRated === true;
}

export function ownName(): string {
  const { onlineName } = preferences.get();
  return typeof onlineName === "string" ? onlineName : "";
}

export function rememberName(name: string): void {
  setPreferences({ onlineName: name });
}
