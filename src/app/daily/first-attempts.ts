// Records, in the preferences, which match was this browser's first attempt at each daily challenge.
// The saved matches cannot tell a first attempt from a second that is open in another tab, or that follows a deletion.
// So each first attempt is also recorded as it begins.

import * as v from "valibot";
import { type DailyChallenge, dailyChallengeOf } from "../../catalog/daily.ts";
import type { Match } from "../../kernel/match.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

/** The preference that holds pairs of a challenge's key and the id of its first attempt, the latest last. */
export const FIRST_ATTEMPTS_KEY = "daily.firstTries";

/** Enough for several days of every challenge. An older challenge can neither be started nor ranked. */
const MAX_REMEMBERED = 30;

const storedSchema = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);

function read(): Map<string, string> {
  return new Map(v.parse(storedSchema, preferences.get()[FIRST_ATTEMPTS_KEY]));
}

/**
 * A challenge's key. It includes the options and not the language, since only some games' challenges depend on the
 * language.
 */
function keyOf({ game, day, language }: DailyChallenge): string {
  return [game.id, day, ...Object.values(game.daily(language).options)].join("/");
}

/** The id of the first attempt at this challenge that was played in this browser, if any. */
export function localFirstAttemptId(challenge: DailyChallenge): string | undefined {
  return read().get(keyOf(challenge));
}

/**
 * Call this when a move is made. Records the match as its challenge's first attempt, or marks it as a retry if another
 * was first. Ignores a match that is not a daily challenge.
 */
export function recordAttempt(match: Match): void {
  const { id, marks } = match.header;
  const challenge = dailyChallengeOf(match.header);
  if (!challenge || marks.includes("loaded") || marks.includes("retry")) return;
  const attempts = read();
  const key = keyOf(challenge);
  if (!attempts.has(key)) setPreferences({ [FIRST_ATTEMPTS_KEY]: [...attempts.set(key, id)].slice(-MAX_REMEMBERED) });
  else if (attempts.get(key) !== id) match.mark("retry");
}
