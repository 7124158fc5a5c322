import * as v from "valibot";
import { BOT_LEVELS, type BotLevel } from "../../kernel/bot.ts";
import type { Rules, Scoring, Seat } from "../../kernel/game.ts";
import { categoryKey, compareScores, scoreOf } from "../../kernel/score.ts";
import { type Mood, moodOf } from "../match/outcome.ts";
import { ownSeats, type Summary } from "../saved/storage/summary.ts";

export interface ScoreLine {
  readonly match: Summary;
  /** All the people of a team share one line. */
  readonly seats: readonly Seat[];
  readonly score: number;
  /** From 1. A marked match is listed, and has none. */
  readonly rank?: number;
}

export interface ScoreTable {
  readonly key: string;
  readonly scoring: Scoring;
  /** The best first, and of two equals the older. */
  readonly lines: readonly ScoreLine[];
}

/** Nothing for options that these rules do not know, as in a match from a newer release. */
export function scoringOf(rules: Rules, { options, players }: Summary): Scoring | undefined {
  const parsed = v.safeParse(rules.options, options);
  return parsed.success ? rules.scoring(parsed.output, players.length) : undefined;
}

function ranked(scoring: Scoring, lines: readonly ScoreLine[]): ScoreLine[] {
  let rank = 0;
  return lines
    .toSorted((a, b) => compareScores(scoring, a.score, b.score) || a.match.touched - b.match.touched)
    .map((line) => (line.match.marks.length > 0 ? line : { ...line, rank: ++rank }));
}

/** One table for each mode with a score, in the order in which `matches` first has them. */
export function scoreTablesOf(rules: Rules, matches: readonly Summary[]): ScoreTable[] {
  const tables = new Map<string, { scoring: Scoring; lines: ScoreLine[] }>();
  for (const match of matches) {
    const scoring = match.result && scoringOf(rules, match);
    if (!match.result || !scoring) continue;
    const own = ownSeats(match);
    for (const seat of rules.cooperative ? own.slice(0, 1) : own) {
      const score = scoreOf(scoring, match.result, seat);
      if (score === undefined) continue;
      const key = categoryKey(scoring.mode);
      const table = tables.get(key) ?? { scoring, lines: [] };
      tables.set(key, table);
      table.lines.push({ match, seats: rules.cooperative ? own : [seat], score });
    }
  }
  return [...tables].map(([key, { scoring, lines }]) => ({ key, scoring, lines: ranked(scoring, lines) }));
}

export type BotTally = Record<Exclude<Mood, "watched">, number> & { readonly level: BotLevel };

/** Wins, losses and draws in the unmarked matches that had each level of bot at the table. */
export function tallyByBot(matches: readonly Summary[]): BotTally[] {
  return BOT_LEVELS.map((level) => {
    const tally = { level, won: 0, lost: 0, even: 0 };
    for (const match of matches) {
      const { result, players, marks } = match;
      if (!result || marks.length > 0 || !players.some(({ bot }) => bot === level)) continue;
      const mood = moodOf(result.outcome, ownSeats(match), players.length);
      if (mood !== "watched") tally[mood]++;
    }
    return tally;
  });
}
