// Works out a match's final outcome and placings, from what the rules say and from who gave up.

import { type GameTypes, type Outcome, type Rules, type Seat, seatsUpTo } from "./game.ts";

/** The reason for which the referee ends a match, by the act that it records. */
export const EARLY_ENDS = { resign: "resigned", forfeit: "forfeited", stop: "too-long" } as const;
export type EarlyEnd = (typeof EARLY_ENDS)[keyof typeof EARLY_ENDS];

/** Whether the referee ended the match before its rules did. */
export function endedEarly({ reason }: Outcome): boolean {
  return Object.values(EARLY_ENDS).some((early) => early === reason);
}

/** What the referee knows of a match that its rules do not. */
export interface Departures {
  /** The seats that gave up, the earliest first. Those of one group did so at the same moment. */
  readonly groups: readonly (readonly Seat[])[];
  readonly earlyEnd: EarlyEnd | undefined;
}

/** Those who stayed are ranked by score. Those who gave up come after them, the earliest last. */
function placingsOf(rankingScores: readonly number[], groups: Departures["groups"]): number[] {
  const stayOf = (seat: Seat): number => {
    const group = groups.findIndex((seats) => seats.includes(seat));
    return group < 0 ? groups.length : group;
  };
  const standings = rankingScores.map((score, seat) => ({ stay: stayOf(seat), score }));
  return standings.map(({ stay, score }) => {
    const stayed = stay === groups.length;
    const ahead = standings.filter(
      (other) => other.stay > stay || (stayed && other.stay === stay && other.score > score),
    );
    return ahead.length + 1;
  });
}

/** The rules' own outcome, or that of an early end, with the placings. Nobody who gave up wins a contest. */
export function outcomeOf<G extends GameTypes>(
  rules: Rules<G>,
  state: G["state"],
  seatCount: number,
  { groups, earlyEnd }: Departures,
): Outcome | undefined {
  const own: Outcome | undefined = earlyEnd ? { winners: [], reason: earlyEnd } : rules.outcome(state);
  if (!own) return undefined;
  const gaveUp = [...new Set(groups.flat())];
  const outcome: Outcome = gaveUp.length > 0 ? { ...own, gaveUp } : own;
  if (rules.cooperative || seatCount === 1) return outcome;

  const seats = seatsUpTo(seatCount);
  const rankingScores = rules.rankingScores?.(state) ?? seats.map((seat) => Number(outcome.winners.includes(seat)));
  const placings = placingsOf(rankingScores, groups);
  // The rules know nothing of a match that someone ended by giving up, nor of a seat that a stand-in played.
  const rulesCannotTell = earlyEnd ? earlyEnd !== "too-long" : own.winners.some((seat) => gaveUp.includes(seat));
  if (!rulesCannotTell) return { ...outcome, placings };
  const winners = seats.filter((seat) => placings[seat] === 1 && !gaveUp.includes(seat));
  return { winners, reason: outcome.reason, placings, gaveUp };
}
