// The match client of a local match: the referee runs in this page, with the people at this screen and bots in a worker.

import type { BotRunner } from "../../../kernel/bot.ts";
import type { Refusal, Seat, Viewer } from "../../../kernel/game.ts";
import type { EntryResult, Match } from "../../../kernel/match.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import { Stopwatch } from "../../../kernel/stopwatch.ts";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { createStore, type ReadonlyStore, type Store } from "../../../ui/store.ts";
import { readOnlyState } from "./read-only-state.ts";

/** While a deadline runs, the clock is saved this often, so that a crash does not win the player more time. */
const SAVE_CLOCK_MS = 1000;

export interface LocalState extends MatchClientState {
  /** The person who must take the device before play goes on. */
  readonly handOver: Seat | undefined;
  /** Set when a bot could not play. */
  readonly error: unknown;
}

interface LocalSetup {
  readonly match: Match;
  /** The seats played from this screen. */
  readonly people: readonly Seat[];
  readonly clock: number;
  readonly bots: BotRunner;
  /** People must not see each other's view. */
  readonly hasSecrets: boolean;
  readonly paused: boolean;
  save(clock: number): void;
}

export class LocalClient {
  readonly #setup: LocalSetup;
  readonly #match: Match;
  readonly #scheduler: Scheduler;
  readonly #clock: Stopwatch;
  readonly #people: readonly Seat[];
  readonly #state: Store<LocalState>;
  /** The person in front of the screen. Where seats have secrets, it is undefined until someone takes the device. */
  #holder: Seat | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #saveTimer: ReturnType<typeof setInterval>;
  #error: unknown;
  #closed = false;
  #skipping = false;

  constructor(setup: LocalSetup) {
    this.#setup = setup;
    this.#match = setup.match;
    this.#scheduler = new Scheduler(setup.match);
    this.#clock = new Stopwatch(setup.clock);
    this.#people = setup.people;
    this.#holder = this.#curtained ? undefined : this.#people[0];
    this.#clock.run(!setup.paused);
    this.#saveTimer = setInterval(() => {
      if (this.#clock.running && this.#match.deadline) setup.save(this.#clock.now());
    }, SAVE_CLOCK_MS);
    this.#state = createStore(this.#currentState());
    this.#schedule();
  }

  get state(): ReadonlyStore<LocalState> {
    return this.#state;
  }

  setPaused(paused: boolean): void {
    if (paused !== this.#clock.running || this.#closed) return;
    this.#clock.run(!paused);
    this.#changed();
  }

  /** The person named by `handOver` now holds the device. */
  takeOver(): void {
    this.#holder = this.#awaited() ?? this.#holder;
    this.#state.set(this.#currentState());
  }

  resign(seat: Seat): void {
    this.#afterEntry(this.#match.giveUp("resign", seat, this.#clock.now()));
  }

  close(): void {
    this.setPaused(true);
    this.#closed = true;
    clearInterval(this.#saveTimer);
    this.#setup.bots.close();
  }

  get #curtained(): boolean {
    return this.#setup.hasSecrets && this.#people.length > 1;
  }

  /** The person whose move it is; the one at the screen first, when several may move. */
  #awaited(): Seat | undefined {
    const awaited = this.#match.waitingFor.filter((seat) => this.#people.includes(seat));
    return awaited.find((seat) => seat === this.#holder) ?? awaited[0];
  }

  get #onlyBotsAwaited(): boolean {
    return !this.#match.outcome && this.#awaited() === undefined;
  }

  #currentState(): LocalState {
    const match = this.#match;
    const { outcome } = match;
    const awaited = this.#awaited();
    if (!this.#curtained) this.#holder = awaited ?? this.#holder;
    const acting = awaited === this.#holder ? awaited : undefined;
    const viewer: Viewer = outcome ? "all" : (this.#holder ?? "spectator");
    return {
      ...readOnlyState(match, viewer, this.#people),
      acting,
      handOver: acting === undefined ? awaited : undefined,
      canUndo: acting !== undefined && match.canUndo(acting),
      paused: !this.#clock.running,
      error: this.#error,
      now: this.#now,
      send: this.#send,
      takeHint: this.#takeHint,
      ranked: match.header.marks.length === 0,
      skip: this.#onlyBotsAwaited ? this.#skip : undefined,
      undo: () => acting !== undefined && this.#afterEntry(match.undo(acting, this.#clock.now())),
    };
  }

  readonly #now = (): number => this.#clock.now();

  /** A move is taken during a pause too, since a live game then hands in the keys pressed just before. */
  readonly #send = async (seat: Seat, move: unknown): Promise<Refusal | undefined> =>
    this.#people.includes(seat)
      ? this.#afterEntry(this.#match.play(seat, move, this.#clock.now()))
      : { code: "not-your-turn" };

  readonly #takeHint = (): void => {
    this.#match.mark("hint");
    this.#changed();
  };

  readonly #skip = (): void => {
    this.#skipping = true;
    this.#schedule();
  };

  #afterEntry(entry: EntryResult): Refusal | undefined {
    if (!entry.ok) return entry.error;
    this.#changed();
    return undefined;
  }

  #changed(): void {
    this.#setup.save(this.#clock.now());
    this.#state.set(this.#currentState());
    this.#schedule();
  }

  #schedule(): void {
    clearTimeout(this.#timer);
    this.#skipping &&= this.#onlyBotsAwaited;
    if (!this.#clock.running || this.#error) return;
    this.#scheduler.askBots(this.#setup.bots, this.#clock.now(), {
      onAnswer: () => this.#schedule(),
      onError: this.#fail,
    });
    const next = this.#scheduler.next();
    if (!next) return;
    // A skip waits for a bot that is still thinking, which would otherwise lose its moves.
    if (this.#skipping && !this.#scheduler.awaitsBots) this.#clock.set(Math.max(next.dueAt, this.#clock.now()));
    this.#timer = setTimeout(() => {
      try {
        next.run();
        this.#changed();
      } catch (error) {
        this.#fail(error);
      }
    }, next.dueAt - this.#clock.now());
  }

  readonly #fail = (error: unknown): void => {
    this.#error = error;
    this.#state.set(this.#currentState());
  };
}
