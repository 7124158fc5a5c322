// Computes a game's leaderboards, and the results against each bot level, from the matches saved in this browser.

import * as v from "valibot";
import { BOT_LEVELS, type BotLevel } from "../../kernel/bot.ts";
import type { Rules, Scoring, Seat } from "../../kernel/game.ts";
import { categoryKey, compareScores, scoreOf } from "../../kernel/score.ts";
import { type PersonalResult, personalResultOf } from "../match/outcome.ts";
import { type MatchSummary, ownSeats } from "../saved/storage/summary.ts";

export interface LeaderboardRow {
  readonly match: MatchSummary;
  /** All the people of a team share one row. */
  readonly seats: readonly Seat[];
  readonly score: number;
  /** Counted from 1. A marked match is listed without a rank. */
  readonly rank?: number;
}

export interface Leaderboard {
  readonly key: string;
  readonly scoring: Scoring;
  /** The best score first; of two equal scores, the older first. */
  readonly rows: readonly LeaderboardRow[];
}

/** Returns undefined for options that these rules do not accept, as in a match from a newer release. */
export function scoringOf(rules: Rules, { options, players }: MatchSummary): Scoring | undefined {
  const parsed = v.safeParse(rules.options, options);
  return parsed.success ? rules.scoring(parsed.output, players.length) : undefined;
}

function ranked(scoring: Scoring, rows: readonly LeaderboardRow[]): LeaderboardRow[] {
  let rank = 0;
  return rows
    .toSorted((a, b) => compareScores(scoring, a.score, b.score) || a.match.touched - b.match.touched)
    .map((row) => (row.match.marks.length > 0 ? row : { ...row, rank: ++rank }));
}

/** One leaderboard for each category that has a score, in the order in which the categories appear in `matches`. */
export function leaderboardsOf(rules: Rules, matches: readonly MatchSummary[]): Leaderboard[] {
  const leaderboards = new Map<string, { scoring: Scoring; rows: LeaderboardRow[] }>();
  for (const match of matches) {
    const scoring = match.result && scoringOf(rules, match);
    if (!match.result || !scoring) continue;
    const own = ownSeats(match);
    for (const seat of rules.cooperative ? own.slice(0, 1) : own) {
      const score = scoreOf(scoring, match.result, seat);
      if (score === undefined) continue;
      const key = categoryKey(scoring.mode);
      const leaderboard = leaderboards.get(key) ?? { scoring, rows: [] };
      leaderboards.set(key, leaderboard);
      leaderboard.rows.push({ match, seats: rules.cooperative ? own : [seat], score });
    }
  }
  return [...leaderboards].map(([key, { scoring, rows }]) => ({ key, scoring, rows: ranked(scoring, rows) }));
}

export type BotTally = Record<Exclude<PersonalResult, "watched">, number> & { readonly level: BotLevel };

/** For each bot level, the wins, losses and draws in the unmarked matches in which such a bot played. */
export function tallyByBot(matches: readonly MatchSummary[]): BotTally[] {
  return BOT_LEVELS.map((level) => {
    const tally = { level, won: 0, lost: 0, even: 0 };
    for (const match of matches) {
      const { result, players, marks } = match;
      if (!result || marks.length > 0 || !players.some(({ bot }) => bot === level)) continue;
      const personalResult = personalResultOf(result.outcome, ownSeats(match), players.length);
      if (personalResult !== "watched") tally[personalResult]++;
    }
    return tally;
  });
}
