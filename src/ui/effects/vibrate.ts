// Vibrates the device on a big moment, if it can and the player has not turned that off.

import type { MatchClientState } from "../match-client.ts";
import { preferences } from "../preferences.ts";

/** Milliseconds of vibration and of stillness, in turn. */
const PATTERNS = { light: [15], strong: [60], celebration: [40, 60, 40, 60, 120] };

/** A laptop's browser may have the function too, with nothing to shake. */
export function canVibrate(): boolean {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

export function isVibrationOn(): boolean {
  return preferences.get().vibration !== false;
}

export function vibrate(pattern: keyof typeof PATTERNS, delay = 0): void {
  // A browser logs an error for a vibration before the player has touched the page.
  if (!canVibrate() || !isVibrationOn() || !navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate([0, delay, ...PATTERNS[pattern]]);
}

/** Vibrates for an event of a match, unless this device only watches it, as in a replay. */
export function vibrateForPlayer(
  { mySeats }: Pick<MatchClientState, "mySeats">,
  pattern: keyof typeof PATTERNS,
  delay = 0,
): void {
  if (mySeats.length > 0) vibrate(pattern, delay);
}
