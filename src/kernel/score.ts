// A seat's score in a finished match: finding it, comparing it, and formatting it with its category.

import type { MatchResult, ScoreCategory, Scoring, Seat } from "./game.ts";
import { endedEarly } from "./outcome.ts";
import type { Translate } from "./translate.ts";
import { uncheckedKey } from "./translate.ts";

/** A match that ended early has no score, nor has a seat that gave up: its stats cover only a part of the match. */
export function scoreOf({ stat, toWin }: Scoring, { outcome, stats }: MatchResult, seat: Seat): number | undefined {
  if (endedEarly(outcome) || outcome.gaveUp?.includes(seat) || (toWin && !outcome.winners.includes(seat)))
    return undefined;
  return stats[stat]?.[seat];
}

/** Sorts the better score first. */
export function compareScores({ toWin }: Scoring, a: number, b: number): number {
  return toWin ? a - b : b - a;
}

/** Returns a key by which a database sorts the better score first. */
export function sortKeyOf({ toWin }: Scoring, score: number): number {
  return toWin ? score : -score;
}

/** Returns the text under which a category is stored. It leaves out what is `false`, so that a new option which is off by default does not change a leaderboard's key. */
export function categoryKey(mode: ScoreCategory): string {
  return Object.entries(mode)
    .flatMap(([name, value]) => (value === false ? [] : [`${name}=${value}`]))
    .sort()
    .join(",");
}

export function formatCategory(mode: ScoreCategory, t: Translate): string {
  return Object.entries(mode)
    .flatMap(([name, value]) => {
      if (typeof value === "string") return [t(uncheckedKey(`mode.${name}.${value}`))];
      return value === false ? [] : [t(uncheckedKey(`mode.${name}`), { count: Number(value) })];
    })
    .join(" · ");
}

export function formatScore({ stat }: Scoring, score: number, t: Translate): string {
  return t(uncheckedKey(`score.${stat}`), { count: score });
}
