// Finds the player's first attempt at a daily challenge, and their streak. Both are derived from the saved matches, so
// they work offline and are carried by backups.

import { type DailyChallenge, dailyChallengeOf, isAttemptAt } from "../../catalog/daily.ts";
import { type Day, dayOf, streakOf } from "../../kernel/calendar.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";

const mayCount = ({ marks }: MatchSummary): boolean => !marks.includes("loaded") && !marks.includes("retry");

/** The attempt that counts: the first in which a move was made. */
export function firstAttempt(challenge: DailyChallenge, matches: readonly MatchSummary[]): MatchSummary | undefined {
  return matches
    .filter(isAttemptAt(challenge))
    .filter(mayCount)
    .toSorted((a, b) => Date.parse(a.date) - Date.parse(b.date))[0];
}

/** The number of days in a row with a first attempt played to its end, in any game. */
export function streakIn(matches: readonly MatchSummary[], today: Day): number {
  const byDay = new Map<Day, MatchSummary[]>();
  for (const match of matches) {
    const day = dayOf(Date.parse(match.date));
    if (!byDay.get(day)?.push(match)) byDay.set(day, [match]);
  }
  const counts = (match: MatchSummary, _: number, sameDay: readonly MatchSummary[]): boolean => {
    const challenge = match.result && !endedEarly(match.result.outcome) && dailyChallengeOf(match);
    return challenge ? firstAttempt(challenge, sameDay) === match : false;
  };
  return streakOf((day) => byDay.get(day)?.some(counts) ?? false, today);
}
