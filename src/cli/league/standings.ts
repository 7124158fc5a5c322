// Works out a league's standings and its cross table from the results of its matches.

import type { Scoring } from "../../kernel/game.ts";
import { must } from "../../kernel/result.ts";
import { compareScores } from "../../kernel/score.ts";
import type { Competitor } from "../arena/job.ts";
import type { Totals } from "../arena/totals.ts";
import { type Estimate, estimateMean, estimatePercentage, meanOf } from "./margin.ts";
import type { LeagueKind } from "./schedule.ts";

export interface PlayedSeries {
  readonly bots: readonly Competitor[];
  /** The totals of each match, in order. */
  readonly matches: readonly Totals[];
}

export interface Standing {
  readonly rank: number;
  readonly bot: string;
  readonly builtIn: boolean;
  /** The percentage of points in a contest, the percentage of wins in a team, and the mean score alone. */
  readonly score: number;
  readonly margin: number | undefined;
  readonly matches: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly forfeits: number;
  /** Its row of the cross table, as percentages in the order of the standings. It is null against itself. */
  readonly against: readonly (number | null)[];
}

/** One bot's part in one match. */
interface BotResult {
  readonly opponent: Competitor | undefined;
  /** 1 for a win, 0.5 for a contest with no winner, and otherwise 0. */
  readonly points: number;
  readonly forfeited: boolean;
  /** Undefined after a forfeit, and after a loss where only a win has a score. */
  readonly score: number | undefined;
}

function resultsOf(bot: Competitor, played: readonly PlayedSeries[], { stat, toWin }: Scoring): BotResult[] {
  return played.flatMap(({ bots, matches }) => {
    const own = bots.indexOf(bot);
    const opponent = bots.find((other) => other !== bot);
    return (own < 0 ? [] : matches).map(({ wins, forfeits, sums }) => {
      const points = opponent && !wins.includes(1) ? 0.5 : must(wins[own]);
      const forfeited = forfeits.some((count, index) => count > 0 && bots[index] === bot);
      const score = forfeited || (toWin && points < 1) ? undefined : sums[stat]?.[own];
      return { opponent, points, forfeited, score };
    });
  });
}

/** Returns 1 if the first score is the better, 0 if it is the worse, and 0.5 for a tie. Any score beats none. */
function pointsAgainst(scoring: Scoring, own: number | undefined, other: number | undefined): number {
  if (own === other) return 0.5;
  if (own === undefined || other === undefined) return Number(other === undefined);
  return Number(compareScores(scoring, own, other) < 0);
}

export function standingsOf(kind: LeagueKind, scoring: Scoring, played: readonly PlayedSeries[]): Standing[] {
  const entries = [...new Set(played.flatMap(({ bots }) => bots))].map((bot) => ({
    bot,
    results: resultsOf(bot, played, scoring),
  }));
  type Entry = (typeof entries)[number];

  // A forfeit cannot count as 0, which would beat a negative score, or any number of shots.
  const worstScoreOn = (deal: number): number =>
    entries
      .flatMap(({ results }) => results[deal]?.score ?? [])
      .sort((a, b) => compareScores(scoring, a, b))
      .at(-1) ?? 0;
  const estimateOf = ({ results }: Entry): Estimate =>
    kind === "solo"
      ? estimateMean(results.map(({ score }, deal) => score ?? worstScoreOn(deal)))
      : estimatePercentage(results.map(({ points }) => points));
  const pointsBetween = ({ results }: Entry, other: Entry): number[] =>
    kind === "contest"
      ? results.flatMap(({ opponent, points }) => (opponent === other.bot ? points : []))
      : results.map(({ score }, deal) => pointsAgainst(scoring, score, other.results[deal]?.score));

  const rows = entries.map((entry) => ({
    ...entry,
    ...estimateOf(entry),
    forfeits: entry.results.filter(({ forfeited }) => forfeited).length,
  }));
  type Row = (typeof rows)[number];
  const compare = (a: Row, b: Row): number =>
    (kind === "solo" ? compareScores(scoring, a.mean, b.mean) : b.mean - a.mean) || a.forfeits - b.forfeits;
  return rows.sort(compare).map((row) => {
    const { bot, results, mean, margin, forfeits } = row;
    const countOf = (wanted: number): number => results.filter(({ points }) => points === wanted).length;
    return {
      rank: 1 + rows.findIndex((other) => compare(other, row) === 0),
      bot: bot.name,
      builtIn: "level" in bot,
      score: mean,
      margin,
      matches: results.length,
      won: countOf(1),
      drawn: countOf(0.5),
      lost: countOf(0),
      forfeits,
      against: rows.map((other) => (other === row ? null : 100 * meanOf(pointsBetween(row, other)))),
    };
  });
}
