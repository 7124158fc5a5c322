// The arena's running totals: wins, draws, forfeits and summed stats for each bot.

import type { Stats } from "../../kernel/game.ts";

/** The totals of some matches. Lists follow the order of the bots. */
export interface Totals {
  readonly games: number;
  readonly wins: readonly number[];
  readonly draws: number;
  readonly forfeits: readonly number[];
  readonly sums: Stats;
  readonly slowestMoveMs: number;
}

export const EMPTY_TOTALS: Totals = { games: 0, wins: [], draws: 0, forfeits: [], sums: {}, slowestMoveMs: 0 };

function addLists(a: readonly number[] = [], b: readonly number[] = []): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, index) => (a[index] ?? 0) + (b[index] ?? 0));
}

export function addTotals(a: Totals, b: Totals): Totals {
  const names = Object.keys({ ...a.sums, ...b.sums });
  return {
    games: a.games + b.games,
    wins: addLists(a.wins, b.wins),
    draws: a.draws + b.draws,
    forfeits: addLists(a.forfeits, b.forfeits),
    sums: Object.fromEntries(names.map((name) => [name, addLists(a.sums[name], b.sums[name])])),
    slowestMoveMs: Math.max(a.slowestMoveMs, b.slowestMoveMs),
  };
}

export function meansOf({ sums, games }: Totals): Stats {
  return Object.fromEntries(Object.entries(sums).map(([name, list]) => [name, list.map((sum) => sum / games)]));
}
