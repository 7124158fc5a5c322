import { type Challenge, setupOf } from "../../catalog/daily.ts";
import type { Rules } from "../../kernel/game.ts";
import { newRecord, withMarks } from "../../kernel/record.ts";
import { openNewMatch } from "../match/start-match.ts";

/** A try after the first is marked, since the player knows the deal. */
export function startAttempt(rules: Rules, challenge: Challenge, isRetry: boolean): void {
  openNewMatch(withMarks(newRecord(setupOf(challenge), rules.version), isRetry ? ["retry"] : []), !isRetry);
}
