// The match client of a replay: it shows a recorded match at any position, and plays it forward on a timer.

import type { Viewer } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import type { Entry } from "../../kernel/record.ts";
import { Stopwatch } from "../../kernel/stopwatch.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { createStore, type ReadonlyStore, type Store } from "../../ui/store.ts";
import { readOnlyState } from "../match/clients/read-only-state.ts";

/** In a turn-based game each move is shown for between these two times, however long its player thought. */
const SHORTEST_MS = 800;
const LONGEST_MS = 1600;

export interface ReplayState extends MatchClientState {
  /** How many entries have been played. */
  readonly position: number;
  readonly speed: number;
}

interface ReplaySetup {
  readonly match: Match;
  readonly viewer: Viewer;
  /** The game is real-time, so it is replayed at its original pace. */
  readonly live: boolean;
}

/** Starts paused, at the first position. */
export class ReplayClient {
  readonly #setup: ReplaySetup;
  readonly #entries: readonly Entry[];
  readonly #clock = new Stopwatch(0);
  readonly #state: Store<ReplayState>;
  #shown: Match;
  #viewer: Viewer;
  #speed = 1;
  #jumps = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(setup: ReplaySetup) {
    this.#setup = setup;
    this.#entries = setup.match.record.entries;
    this.#shown = setup.match.upTo(0);
    this.#viewer = setup.viewer;
    this.#state = createStore(this.#snapshot());
  }

  get state(): ReadonlyStore<ReplayState> {
    return this.#state;
  }

  /** Playing from the end restarts the replay. */
  setPlaying(playing: boolean): void {
    if (playing && !this.#next) this.seek(0);
    this.#clock.run(playing, this.#speed);
    this.#changed();
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#clock.run(this.#clock.running, speed);
    this.#changed();
  }

  setViewer(viewer: Viewer): void {
    this.#viewer = viewer;
    this.#jumps++;
    this.#changed();
  }

  seek(position: number): void {
    this.#shown = this.#setup.match.upTo(Math.max(0, Math.min(this.#entries.length, position)));
    this.#clock.set(this.#shown.elapsed);
    this.#jumps++;
    this.#changed();
  }

  /** Pauses, and plays or takes back one entry. */
  step(by: 1 | -1): void {
    this.#clock.run(false);
    if (by < 0) this.seek(this.#shown.length - 1);
    else this.#advance();
  }

  close(): void {
    this.setPlaying(false);
  }

  get #next(): Entry | undefined {
    return this.#entries[this.#shown.length];
  }

  #advance(): void {
    const next = this.#next;
    if (next) this.#shown.append(next);
    if (this.#setup.live && this.#clock.running) {
      for (let due = this.#next; due && due.at <= this.#clock.now(); due = this.#next) this.#shown.append(due);
    } else this.#clock.set(this.#shown.elapsed);
    this.#changed();
  }

  #snapshot(): ReplayState {
    return {
      ...readOnlyState(this.#shown, this.#viewer),
      jumps: this.#jumps,
      paused: !this.#clock.running,
      now: this.#now,
      position: this.#shown.length,
      speed: this.#speed,
    };
  }

  readonly #now = (): number => this.#clock.now();

  #changed(): void {
    clearTimeout(this.#timer);
    const next = this.#next;
    if (!next) this.#clock.run(false);
    this.#state.set(this.#snapshot());
    if (!next || !this.#clock.running) return;
    const gap = next.at - this.#clock.now();
    const wait = this.#setup.live ? gap : Math.min(LONGEST_MS, Math.max(SHORTEST_MS, gap));
    this.#timer = setTimeout(() => this.#advance(), wait / this.#speed);
  }
}
