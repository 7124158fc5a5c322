import { type DailyChallenge, setupOf } from "../../catalog/daily.ts";
import type { Rules } from "../../kernel/game.ts";
import { newRecord, withMarks } from "../../kernel/record.ts";
import { openNewMatch } from "../match/start-match.ts";

/** Starts an attempt at a daily challenge. A retry is marked, since the player already knows the deal. */
export function startAttempt(rules: Rules, challenge: DailyChallenge, isRetry: boolean): void {
  openNewMatch(withMarks(newRecord(setupOf(challenge), rules), isRetry ? ["retry"] : []), !isRetry);
}
