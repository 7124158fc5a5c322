import type { MatchResult, Scoring } from "../../kernel/game.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import { formatScore, scoreOf } from "../../kernel/score.ts";
import type { Translate } from "../../kernel/translate.ts";

/** Formats the result of a daily attempt: its score, or "Given up" or "Lost" if it has none. */
export function formatResult(scoring: Scoring, result: MatchResult, t: Translate): string {
  const score = scoreOf(scoring, result, 0);
  if (score !== undefined) return formatScore(scoring, score, t);
  return t(endedEarly(result.outcome) ? "daily.givenUp" : "daily.lost");
}
