// In a real-time game, plays empty input for a person whose browser has gone silent, so that the other board can go on.

import type { RealTime, Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import type { Task } from "../../../kernel/scheduler.ts";
import type { Stopwatch } from "../../../kernel/stopwatch.ts";

/** A seat that has sent nothing for this long is played for. */
const SILENCE_MS = 3000;
const IDLE_EVERY_MS = 250;

/** All times are playing time. */
export class IdleInput {
  readonly #match: Match;
  readonly #realTime: RealTime;
  readonly #clock: Stopwatch;
  /** When each seat's silence began. */
  readonly #silentSince: number[];
  /** The time up to which each seat's board has been played. */
  readonly #playedUpTo: number[] = [];
  /** When each silent seat was last played for. */
  readonly #lastIdleAt = new Map<Seat, number>();

  constructor(match: Match, realTime: RealTime, clock: Stopwatch) {
    this.#match = match;
    this.#realTime = realTime;
    this.#clock = clock;
    this.#silentSince = match.players.map(() => clock.now());
  }

  /**
   * Notes a move from a person. `move` is undefined if it was refused. That still ends a silence, since the first input
   * of a browser that comes back is for frames that the server has already played. Otherwise a move postpones the silence by
   * only twice the time that it plays, so that many tiny moves cannot hold up the other board.
   */
  noteMove(seat: Seat, move: unknown): void {
    const now = this.#clock.now();
    const since = this.#silentSince[seat] ?? 0;
    const playedMs = move === undefined ? 0 : this.#advance(seat, move);
    this.#silentSince[seat] = Math.max(
      since,
      this.#lastIdleAt.delete(seat) ? now : Math.min(now, since + 2 * playedMs),
    );
  }

  /** Restarts the silence of each seat that is well ahead of another person's, since it is only waiting for that one. */
  excuseWaitingSeats(people: readonly Seat[]): void {
    const slowest = Math.min(...people.map((seat) => this.#playedUpTo[seat] ?? 0));
    for (const [seat, since] of this.#silentSince.entries()) {
      const isWaiting = (this.#playedUpTo[seat] ?? 0) > slowest + IDLE_EVERY_MS;
      if (isWaiting) this.#silentSince[seat] = Math.max(since, this.#clock.now());
    }
  }

  /** Returns the task that plays for this seat if it stays silent. */
  taskFor(seat: Seat): Task {
    const lastIdleAt = this.#lastIdleAt.get(seat);
    return {
      dueAt: lastIdleAt === undefined ? (this.#silentSince[seat] ?? 0) + SILENCE_MS : lastIdleAt + IDLE_EVERY_MS,
      run: () => {
        const now = this.#clock.now();
        this.#lastIdleAt.set(seat, now);
        const move = this.#realTime.idle(this.#match.state, seat, now);
        const entry = move === undefined ? undefined : this.#match.play(seat, move, now);
        if (!entry?.ok) return undefined;
        this.#advance(seat, move);
        return entry.value;
      },
    };
  }

  /** Returns how much of its own time the seat has just played. */
  #advance(seat: Seat, move: unknown): number {
    const before = this.#playedUpTo[seat] ?? 0;
    const after = this.#realTime.reach(move);
    this.#playedUpTo[seat] = after;
    return after - before;
  }
}
