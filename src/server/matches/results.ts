// Works out each seat's result in a finished match, and stores it with the seat.

import type { MatchResult, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { EARLY_ENDS } from "../../kernel/outcome.ts";
import { must } from "../../kernel/result.ts";
import { scoreOf } from "../../kernel/score.ts";
import { flagOf } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import { updateSeat } from "./write-seats.ts";

export interface SeatResult {
  /** `none` is for a solo run that just ends, and for a match that the server stopped. */
  readonly result: "won" | "lost" | "drawn" | "none";
  /** The seat's rank, from 1. A solo or cooperative match has none. */
  readonly placing?: number;
  /** There is none after an early end, or for a seat that gave up. */
  readonly score?: number;
  readonly gaveUp: boolean;
}

function resultOf({ outcome }: MatchResult, seat: Seat, seatCount: number): SeatResult["result"] {
  if (outcome.winners.includes(seat)) return "won";
  if (seatCount === 1) return "none";
  if (outcome.gaveUp?.includes(seat)) return "lost";
  if (outcome.reason === EARLY_ENDS.stop) return "none";
  return outcome.draw && (outcome.placings?.[seat] ?? 1) === 1 ? "drawn" : "lost";
}

/** Returns the result of each seat of a match that is over. */
export function seatResultsOf(match: Match): SeatResult[] {
  const result = must(match.result);
  const { length } = match.players;
  const scoring = match.rules.scoring(match.options, length);
  return match.players.map((_, seat) => ({
    result: resultOf(result, seat, length),
    placing: result.outcome.placings?.[seat],
    score: scoreOf(scoring, result, seat),
    gaveUp: result.outcome.gaveUp?.includes(seat) ?? false,
  }));
}

export async function writeResults(db: Database, match: string, results: readonly SeatResult[]): Promise<void> {
  for (const [seat, { result, placing = null, score = null, gaveUp }] of results.entries())
    await updateSeat(db, match, seat, { result, placing, score, gave_up: flagOf(gaveUp) });
}

/** One seat's result against another. Team-mates have none, nor do two who gave up together, nor a stopped match. */
export function resultAgainst(own: SeatResult, other: SeatResult): "won" | "lost" | "drawn" | undefined {
  if (own.result === "none" || own.placing === undefined || other.placing === undefined) return undefined;
  if (own.placing === other.placing) return own.gaveUp ? undefined : "drawn";
  return own.placing < other.placing ? "won" : "lost";
}
