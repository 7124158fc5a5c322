import type { Decision } from "./bot.ts";
import type { GameTypes, Seat } from "./game.ts";
import type { Match } from "./match.ts";

interface Plan<G extends GameTypes> {
  /** The match's length and running deadline when the bot was asked. */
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
  run(): void;
}

/** All that happens in a match without a person: bots' moves and deadlines. It has no timers, so any clock can drive it. */
export class Scheduler<G extends GameTypes = GameTypes> {
  readonly #match: Match<G>;
  readonly #isBot: (seat: Seat) => boolean;
  readonly #plans = new Map<Seat, Plan<G>>();

  constructor(match: Match<G>, isBot = (seat: Seat): boolean => match.botAt(seat) !== undefined) {
    this.#match = match;
    this.#isBot = isBot;
  }

  /** The bots that must now be asked. Each question is given out once. */
  botRequests(now: number): BotRequest<G>[] {
    const match = this.#match;
    this.#dropStalePlans();
    return match.waitingFor
      .filter((seat) => this.#isBot(seat) && !this.#plans.has(seat))
      .map((seat) => {
        const plan: Plan<G> = { length: match.length, awaited: match.waitingFor, deadlineKey: match.deadline?.key };
        this.#plans.set(seat, plan);
        const answer = ({ move, afterMs = 0 }: Decision<G>): void => {
          plan.answer = { move, dueAt: now + afterMs };
        };
        return { seat, view: match.view(seat), answer };
      });
  }

  /** The earliest thing to do. */
  next(): Task | undefined {
    this.#dropStalePlans();
    const { deadline } = this.#match;
    let first: Task | undefined = deadline && {
      dueAt: deadline.dueAt,
      run: () => this.#play(deadline.seat, deadline.move, deadline.dueAt, true),
    };
    for (const [seat, { answer, length }] of this.#plans) {
      if (!answer || (first && first.dueAt <= answer.dueAt)) continue;
      const keep = (): void => {
        this.#plans.delete(seat);
        this.#play(seat, answer.move, answer.dueAt, length === this.#match.length);
      };
      first = { dueAt: answer.dueAt, run: keep };
    }
    return first;
  }

  /** A move that another player's overtook may fairly be refused; the bot is then asked again. */
  #play(seat: Seat, move: G["move"], at: number, mustBeLegal: boolean): void {
    const verdict = this.#match.play(seat, move, at);
    if (!verdict.ok && mustBeLegal) {
      throw new Error(`Seat ${seat} was refused ${JSON.stringify(move)}: ${verdict.error.code}`);
    }
  }

  #dropStalePlans(): void {
    const { waitingFor, deadline } = this.#match;
    for (const [seat, plan] of this.#plans) {
      const awaited = waitingFor.includes(seat) && this.#isBot(seat);
      // A move out of turn may have changed all that the plan rested on.
      const interrupted =
        this.#match.rules.mayInterrupt &&
        plan.length !== this.#match.length &&
        this.#match.entriesFrom(plan.length).some((entry) => "move" in entry && !plan.awaited.includes(entry.seat));
      if (!awaited || interrupted || plan.deadlineKey !== deadline?.key) this.#plans.delete(seat);
    }
  }
}
