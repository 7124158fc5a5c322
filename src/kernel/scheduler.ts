// Works out what happens in a match without a person: the bots' moves, and the moves that deadlines force. It has no
// timers, so the browser, the server and the arena can each drive it with their own clock.

import type { BotRunner, Decision } from "./bot.ts";
import type { GameTypes, Refusal, Seat } from "./game.ts";
import type { Match } from "./match.ts";
import type { Entry, MatchRecord } from "./record.ts";

/** A bot that has been asked, with how the match stood then. */
interface PendingMove<G extends GameTypes> {
  readonly length: number;
  readonly awaited: readonly Seat[];
  readonly deadlineKey: string | undefined;
  answer?: { readonly move: G["move"]; readonly dueAt: number };
}

export interface BotRequest<G extends GameTypes> {
  readonly seat: Seat;
  readonly view: G["view"];
  answer(decision: Decision<G>): void;
}

export interface Task {
  readonly dueAt: number;
  /** Returns the entry that it added to the record, if any. */
  run(): Entry | undefined;
}

/** A bot's move was refused. `record` holds the match up to that move. */
export class RefusedMoveError extends Error {
  readonly seat: Seat;
  readonly move: unknown;
  readonly refusal: Refusal;
  readonly record: MatchRecord;

  constructor({ seat, move, refusal, record }: Omit<RefusedMoveError, keyof Error>) {
    super(`Seat ${seat} was refused ${JSON.stringify(move)}: ${refusal.code}`);
    this.seat = seat;
    this.move = move;
    this.refusal = refusal;
    this.record = record;
  }
}

export class Scheduler<G extends GameTypes = GameTypes> {
  readonly #match: Match<G>;
  readonly #isBot: (seat: Seat) => boolean;
  readonly #pending = new Map<Seat, PendingMove<G>>();
  #unanswered = 0;

  constructor(match: Match<G>, isBot = (seat: Seat): boolean => match.botAt(seat) !== undefined) {
    this.#match = match;
    this.#isBot = isBot;
  }

  /** Whether a bot that `askBots` asked has yet to answer. */
  get awaitsBots(): boolean {
    return this.#unanswered > 0;
  }

  /** Asks each bot that must now move. After `onAnswer`, its move is among the tasks that `next` returns. */
  askBots(
    this: Scheduler,
    bots: BotRunner,
    now: number,
    callbacks: { onAnswer(): void; onError(error: unknown): void },
  ): void {
    for (const { seat, view, answer } of this.botRequests(now)) {
      this.#unanswered++;
      bots
        .decide(seat, view)
        .then(answer)
        .finally(() => this.#unanswered--)
        .then(callbacks.onAnswer, callbacks.onError);
    }
  }

  /** Returns the bots that must now be asked, for a caller that answers before the clock goes on. Each request is returned only once. */
  botRequests(now: number): BotRequest<G>[] {
    const match = this.#match;
    this.#dropStaleMoves();
    return match.waitingFor
      .filter((seat) => this.#isBot(seat) && !this.#pending.has(seat))
      .map((seat) => {
        const pending: PendingMove<G> = {
          length: match.length,
          awaited: match.waitingFor,
          deadlineKey: match.deadline?.key,
        };
        this.#pending.set(seat, pending);
        const answer = ({ move, afterMs = 0 }: Decision<G>): void => {
          pending.answer = { move, dueAt: now + afterMs };
        };
        return { seat, view: match.view(seat), answer };
      });
  }

  /** Returns the task that is due first. */
  next(): Task | undefined {
    this.#dropStaleMoves();
    const { deadline } = this.#match;
    let first: Task | undefined = deadline && {
      dueAt: deadline.dueAt,
      run: () => this.#play(deadline.seat, deadline.move, deadline.dueAt, true),
    };
    for (const [seat, { answer, length }] of this.#pending) {
      if (!answer || (first && first.dueAt <= answer.dueAt)) continue;
      const run = (): Entry | undefined => {
        this.#pending.delete(seat);
        return this.#play(seat, answer.move, answer.dueAt, length === this.#match.length);
      };
      first = { dueAt: answer.dueAt, run };
    }
    return first;
  }

  /** A bot's move may fairly be refused if another player has moved since it was asked. The bot is then asked again. */
  #play(seat: Seat, move: G["move"], at: number, mustBeLegal: boolean): Entry | undefined {
    const entry = this.#match.play(seat, move, at);
    if (entry.ok) return entry.value;
    if (mustBeLegal) throw new RefusedMoveError({ seat, move, refusal: entry.error, record: this.#match.record });
    return undefined;
  }

  #dropStaleMoves(): void {
    const { waitingFor, deadline } = this.#match;
    for (const [seat, pending] of this.#pending) {
      const awaited = waitingFor.includes(seat) && this.#isBot(seat);
      // A move out of turn may have changed all that the bot's decision rested on.
      const interrupted =
        this.#match.rules.mayInterrupt &&
        pending.length !== this.#match.length &&
        this.#match
          .entriesFrom(pending.length)
          .some((entry) => "move" in entry && !pending.awaited.includes(entry.seat));
      if (!awaited || interrupted || pending.deadlineKey !== deadline?.key) this.#pending.delete(seat);
    }
  }
}
