// The match client of a scripted lesson: it takes only the move that the step asks for, and plays the others itself.

import * as v from "valibot";
import type { Refusal, Seat } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { must } from "../../kernel/result.ts";
import { Stopwatch } from "../../kernel/stopwatch.ts";
import type { ScriptedMove, ScriptedStep } from "../../ui/lesson.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { createStore, type ReadonlyStore, type Store } from "../../ui/store.ts";
import { readOnlyState } from "../match/clients/read-only-state.ts";

const PLAYER: Seat = 0;
/** The pause before each move that follows the player's. */
const MOVE_PAUSE_MS = 1100;

export interface LessonState extends MatchClientState {
  /**
   * The step waits for the player's `move`, then shows the moves that come `after` it, and then is `done`. It is `loading`
   * while that move waits for the match to be prepared.
   */
  readonly phase: "move" | "loading" | "after" | "done";
}

export class LessonClient {
  readonly #match: Match;
  readonly #steps: readonly ScriptedStep[];
  readonly #clock = new Stopwatch(0);
  readonly #state: Store<LessonState>;
  #index = -1;
  #phase: LessonState["phase"] = "done";
  #jumps = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `match` is new, and must be prepared unless `index` is 0. The lesson opens at the step `index`, with those before it already played. */
  constructor(match: Match, steps: readonly ScriptedStep[], index: number) {
    this.#match = match;
    this.#steps = steps;
    this.#clock.run(true);
    for (const { before = [], move, after = [] } of steps.slice(0, index))
      for (const scripted of [...before, { seat: PLAYER, move }, ...after]) this.#playScripted(scripted);
    this.#state = createStore(this.#currentState());
    this.openStep(index);
  }

  get state(): ReadonlyStore<LessonState> {
    return this.#state;
  }

  /** Opens the step after the one that is done. */
  openStep(index: number): void {
    if (index === this.#index) return;
    this.#index = index;
    const { before = [] } = this.#step;
    for (const scripted of before) this.#playScripted(scripted);
    if (before.length > 0) this.#jumps++;
    this.#setPhase("move");
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  get #step(): ScriptedStep {
    return must(this.#steps[this.#index]);
  }

  #currentState(): LessonState {
    const match = this.#match;
    return {
      ...readOnlyState(match, match.outcome ? "all" : PLAYER, [PLAYER]),
      phase: this.#phase,
      jumps: this.#jumps,
      acting: match.waitingFor.includes(PLAYER) ? PLAYER : undefined,
      paused: false,
      now: this.#now,
      send: this.#send,
    };
  }

  #setPhase(phase: LessonState["phase"]): void {
    this.#phase = phase;
    this.#state.set(this.#currentState());
  }

  /** The clock never passes a deadline, so the player's time never runs out. */
  readonly #now = (): number => Math.min(this.#clock.now(), this.#match.deadline?.dueAt ?? Number.POSITIVE_INFINITY);

  #isAskedFor(given: unknown): boolean {
    const step = this.#step;
    const [move, asked] = [given, step.move].map((one) => v.safeParse(this.#match.rules.move, one).output);
    return JSON.stringify(move) === JSON.stringify(asked) || step.accepts?.(move, this.#match.view(PLAYER)) === true;
  }

  readonly #send = async (_seat: Seat, move: unknown): Promise<Refusal | undefined> => {
    if (this.#phase !== "move") return { code: this.#phase === "done" ? "lesson-step-done" : "not-your-turn" };
    if (!this.#isAskedFor(move)) return { code: "not-the-lesson-move" };
    if (!this.#match.isPreparedFor(move)) {
      this.#setPhase("loading");
      await this.#match.prepare();
    }
    const entry = this.#match.play(PLAYER, move, this.#now());
    if (!entry.ok) {
      this.#setPhase("move");
      return entry.error;
    }
    this.#playWithPauses(this.#step.after ?? []);
    return undefined;
  };

  #playWithPauses([next, ...rest]: readonly ScriptedMove[]): void {
    this.#setPhase(next ? "after" : "done");
    if (!next) return;
    this.#timer = setTimeout(() => {
      this.#playScripted(next);
      this.#playWithPauses(rest);
    }, MOVE_PAUSE_MS);
  }

  #playScripted({ seat, move }: ScriptedMove): void {
    const entry = this.#match.play(seat, move, this.#now());
    if (!entry.ok) throw new Error(`The lesson's move ${JSON.stringify(move)} is refused: ${entry.error.code}`);
  }
}
