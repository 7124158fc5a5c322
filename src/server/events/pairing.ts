// Decides who plays whom in an arena.

import { must } from "../../kernel/result.ts";

/** How long a player waits for a better pairing before they get a bot, and before they get a team-mate or their last opponent. */
const WAIT_FOR_PERSON_MS = 6000;
const WAIT_FOR_NEW_OPPONENT_MS = 15_000;

/** What a pairing costs beyond the square of its gap in points. Each cost outweighs any sum of the lesser ones. */
const COSTS = { sameOpponent: 1e12, secondBot: 1e9, teamMate: 1e6 } as const;

/** A player who is free to play. */
export interface Candidate {
  readonly id: string;
  /** Their points in this round. */
  readonly points: number;
  readonly team: string | null;
  /** The id of their last opponent in this round, null for a bot, or undefined before their first match. */
  readonly lastOpponent?: string | null;
  readonly waitedMs: number;
}

/** An `undefined` opponent is a bot. */
export type Pair = readonly [Candidate, Candidate | undefined];

function costOf([one, other]: Pair): number {
  // The bot goes to a player with few points.
  if (!other) return one.points + (one.lastOpponent === null ? COSTS.secondBot : 0);
  const haveJustMet = one.lastOpponent === other.id || other.lastOpponent === one.id;
  const areTeamMates = one.team !== null && one.team === other.team;
  return (
    (one.points - other.points) ** 2 + (haveJustMet ? COSTS.sameOpponent : 0) + (areTeamMates ? COSTS.teamMate : 0)
  );
}

/** Swaps opponents between two pairs, if that costs less. Only the second pair can have the bot. */
function improve(pairs: Pair[], first: number, second: number): boolean {
  const [[a, b], [c, d]] = [must(pairs[first]), must(pairs[second])];
  const swaps: [Pair, Pair][] = [
    [
      [a, c],
      [must(b), d],
    ],
    [
      [must(b), c],
      [a, d],
    ],
  ];
  const before = costOf([a, b]) + costOf([c, d]);
  const better = swaps.find(([one, other]) => costOf(one) + costOf(other) < before);
  if (better) [pairs[first], pairs[second]] = better;
  return better !== undefined;
}

function isWorthWaiting(pair: Pair): boolean {
  const [one, other] = pair;
  if (!other) return one.waitedMs < WAIT_FOR_PERSON_MS;
  return costOf(pair) >= COSTS.teamMate && Math.min(one.waitedMs, other.waitedMs) < WAIT_FOR_NEW_OPPONENT_MS;
}

/** With `othersMayCome`, a poor pairing is held back for a while, since someone else may soon be free. */
export function pairUp(
  candidates: readonly Candidate[],
  { othersMayCome }: { readonly othersMayCome: boolean },
): Pair[] {
  const sorted = candidates.toSorted((a, b) => b.points - a.points);
  const pairs = sorted.flatMap((one, index): Pair[] => (index % 2 === 0 ? [[one, sorted[index + 1]]] : []));
  for (let hasImproved = true; hasImproved; ) {
    hasImproved = false;
    for (let second = 1; second < pairs.length; second++)
      for (let first = 0; first < second; first++) if (improve(pairs, first, second)) hasImproved = true;
  }
  return pairs.filter((pair) => !(othersMayCome && isWorthWaiting(pair)));
}
