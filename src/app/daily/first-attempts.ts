import * as v from "valibot";
import { type Challenge, challengeOf } from "../../catalog/daily.ts";
import type { Match } from "../../kernel/match.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";

// The saved matches cannot tell a first try from a second that is open in another tab, or that follows a deletion.
// So this browser also notes each first try as it begins.

/** The preference that holds them: pairs of a challenge and the id of its first try, the latest last. */
export const FIRST_ATTEMPTS_KEY = "daily.firstTries";

/** Several days of every challenge. An older one can neither be started nor ranked. */
const MAX_REMEMBERED = 30;

const storedSchema = v.fallback(v.array(v.tuple([v.string(), v.string()])), []);

function read(): Map<string, string> {
  return new Map(v.parse(storedSchema, preferences.get()[FIRST_ATTEMPTS_KEY]));
}

/** It holds the options, and not the language, which only some games' challenges follow. */
function keyOf({ game, day, language }: Challenge): string {
  return [game.id, day, ...Object.values(game.daily(language).options)].join("/");
}

/** The id of the first try at this challenge that was played in this browser, if any. */
export function localFirstAttemptId(challenge: Challenge): string | undefined {
  return read().get(keyOf(challenge));
}

/** To be called at a move. Notes a try as its challenge's first, or marks it if another was. Ignores other matches. */
export function recordAttempt(match: Match): void {
  const { id, marks } = match.header;
  const challenge = challengeOf(match.header);
  if (!challenge || marks.includes("loaded") || marks.includes("retry")) return;
  const attempts = read();
  const key = keyOf(challenge);
  if (!attempts.has(key)) setPreferences({ [FIRST_ATTEMPTS_KEY]: [...attempts.set(key, id)].slice(-MAX_REMEMBERED) });
  else if (attempts.get(key) !== id) match.mark("retry");
}
