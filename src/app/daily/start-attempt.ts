import { type Challenge, setupOf } from "../../catalog/daily.ts";
import type { Rules } from "../../kernel/game.ts";
import { newRecord, withMarks } from "../../kernel/record.ts";
import { sitDown } from "../match/start-match.ts";

/** A try after the first is marked, since the player knows the deal. */
export function startTry(rules: Rules, challenge: Challenge, again: boolean): void {
  sitDown(withMarks(newRecord(setupOf(challenge), rules.version), again ? ["retry"] : []), !again);
}
