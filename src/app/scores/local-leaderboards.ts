import * as v from "valibot";
import { BOT_LEVELS, type BotLevel } from "../../kernel/bot.ts";
import type { Rules, Scoring, Seat } from "../../kernel/game.ts";
import { categoryKey, compareScores, scoreOf } from "../../kernel/score.ts";
import { type PersonalResult, personalResultOf } from "../match/outcome.ts";
import { type MatchSummary, ownSeats } from "../saved/storage/summary.ts";

export interface LeaderboardRow {
  readonly match: MatchSummary;
  /** All the people of a team share one line. */
  readonly seats: readonly Seat[];
  readonly score: number;
  /** From 1. A marked match is listed, and has none. */
  readonly rank?: number;
}

export interface Leaderboard {
  readonly key: string;
  readonly scoring: Scoring;
  /** The best first, and of two equals the older. */
  readonly rows: readonly LeaderboardRow[];
}

/** Nothing for options that these rules do not know, as in a match from a newer release. */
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

/** One table for each mode with a score, in the order in which `matches` first has them. */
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

/** Wins, losses and draws in the unmarked matches that had each level of bot at the table. */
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
