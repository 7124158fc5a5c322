// The referee's snapshot of a match after some entries: the game's state, the log of events, and the running clocks.

import type { BotLevel } from "./bot.ts";
import type { Deadline, GameTypes, Rules, Seat } from "./game.ts";
import type { Departures } from "./outcome.ts";

/** What one entry of the record made happen. */
export interface LogLine<G extends GameTypes = GameTypes> {
  /** The entry's place in the record. */
  readonly index: number;
  readonly seat: Seat;
  readonly at: number;
  readonly events: readonly G["event"][];
  /** The seats for which a stand-in was playing at the time, if there were any. */
  readonly standInSeats?: readonly Seat[];
}

export interface RunningDeadline<G extends GameTypes = GameTypes> extends Deadline<G["move"]> {
  readonly dueAt: number;
}

/** The log, newest line first, so that positions share it. */
interface Log<G extends GameTypes> {
  readonly line: LogLine<G>;
  readonly before: Log<G> | undefined;
}

/** How a match stands. It never changes, and it shares what it can with the one before. */
export interface Position<G extends GameTypes> {
  readonly state: G["state"];
  readonly log?: Log<G>;
  readonly deadline?: RunningDeadline<G>;
  /** For each seat that is awaited, when its present wait began. */
  readonly awaitedSince: Readonly<Record<Seat, number>>;
  readonly gaveUpGroups: Departures["groups"];
  readonly earlyEnd?: Departures["earlyEnd"];
  /** The bots that play for people who have left, by seat. */
  readonly standIns?: Readonly<Record<Seat, BotLevel | undefined>>;
  /** Set while the move that led here can be taken back. */
  readonly undo?: { readonly seat: Seat; readonly to: Position<G> };
}

type Clocks<G extends GameTypes> = Pick<Position<G>, "deadline" | "awaitedSince">;

/**
 * The clocks of a state that is reached at the time `at`. A clock that was running in `before` keeps running. Only the
 * clock of `mover` starts again, so one seat's move never gives time to another.
 */
export function clocksOf<G extends GameTypes>(
  rules: Rules<G>,
  state: G["state"],
  at: number,
  before: Clocks<G> = { awaitedSince: {} },
  mover?: Seat,
): Clocks<G> {
  const awaitedSince: Record<Seat, number> = {};
  for (const seat of rules.waitingFor(state))
    awaitedSince[seat] = seat === mover ? at : (before.awaitedSince[seat] ?? at);
  const deadline = rules.deadline?.(state);
  if (!deadline) return { awaitedSince, deadline };
  // The time is whole, like an entry's, or the deadline's own move could be rounded past it.
  const dueAt = deadline.key === before.deadline?.key ? before.deadline.dueAt : at + Math.round(deadline.afterMs);
  return { awaitedSince, deadline: { ...deadline, dueAt } };
}
