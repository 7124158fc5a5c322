// Works out the ranks and points of a round, of an event and of its teams.

import { compareRaceScores, type RaceScore, type RoundKind } from "../../kernel/round.ts";
import { TEAMS } from "../../protocol/event-names.ts";
import type { EventOverview, RoundResult, Standing } from "../../protocol/event-responses.ts";
import type { Entrant } from "./entrants.ts";
import { type RoundSeat, seatsByPlayer } from "./round-matches.ts";

const ARENA_POINTS = { won: 2, drawn: 1, lost: 0, none: 0 } as const;

export interface EntrantResult extends RoundResult {
  readonly number: number;
}

/** Sorts the best first, and ranks from 1. Equals share a rank, and keep their order. */
function ranked<Item>(items: readonly Item[], compare: (a: Item, b: Item) => number): (Item & { rank: number })[] {
  let rank = 0;
  return items.toSorted(compare).map((item, index, sorted) => {
    const before = sorted[index - 1];
    if (!before || compare(before, item) < 0) rank = index + 1;
    return { ...item, rank };
  });
}

const byPoints = (a: { readonly points: number }, b: { readonly points: number }): number => b.points - a.points;

/** Each racer gets a point for playing and, if they scored, one for each player behind them. Whoever never moved comes last. */
export function rankRace(racers: readonly { readonly number: number; readonly score?: RaceScore }[]): EntrantResult[] {
  const results = ranked(racers, (a, b) =>
    a.score && b.score ? compareRaceScores(a.score, b.score) : Number(!a.score) - Number(!b.score),
  );
  return results.map(({ number, rank, score }) => {
    const behind = results.filter((other) => other.rank > rank).length;
    return { number, rank, points: score ? 1 + (score.score > 0 ? behind : 0) : 0, ...score };
  });
}

/** Returns the results of a round as its matches stand, the best first. */
export function resultsOf(kind: RoundKind, entrants: readonly Entrant[], seats: readonly RoundSeat[]): EntrantResult[] {
  const seatsOf = seatsByPlayer(seats);
  if (kind === "arena") {
    const pointsOf = (player: string): number =>
      seatsOf(player).reduce((sum, { result }) => sum + ARENA_POINTS[result ?? "none"], 0);
    return ranked(
      entrants.map(({ number, player }) => ({ number, points: pointsOf(player) })),
      byPoints,
    );
  }
  return rankRace(
    entrants.map(({ number, player }) => {
      const { race_score: score = null, race_cost: cost = null } = seatsOf(player)[0] ?? {};
      return { number, score: score === null || cost === null ? undefined : { score, cost } };
    }),
  );
}

/** `results` are those of every round that counts. */
export function standingsOf(
  entrants: readonly Entrant[],
  results: readonly Pick<EntrantResult, "number" | "points">[],
): Standing[] {
  const totals = new Map<number, number>();
  for (const { number, points } of results) totals.set(number, (totals.get(number) ?? 0) + points);
  return ranked(
    entrants.map(({ number, name, team }) => ({
      number,
      name,
      team: team ?? undefined,
      points: totals.get(number) ?? 0,
    })),
    byPoints,
  );
}

/** A team has the mean of its players' points, to one decimal, so that a smaller team is not at a loss. */
export function teamStandingsOf(teamCount: number, standings: readonly Standing[]): EventOverview["teams"] {
  const teams = TEAMS.slice(0, teamCount).map((team) => {
    const members = standings.filter((standing) => standing.team === team);
    const total = members.reduce((sum, { points }) => sum + points, 0);
    return { team, points: Math.round((10 * total) / Math.max(1, members.length)) / 10 };
  });
  return ranked(teams, byPoints);
}
