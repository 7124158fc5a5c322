import type { BotRunner } from "../../../kernel/bot.ts";
import type { Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { must } from "../../../kernel/result.ts";
import { Scheduler } from "../../../kernel/scheduler.ts";
import type { RoomState } from "./room-state.ts";

/** After this long, the server plays empty input for a seat in a real-time game, this often. */
const SILENCE_MS = 3000;
const IDLE_EVERY_MS = 250;
/** A match against the clock starts, or goes on, only once everyone has had time to load its board. */
const HOLD_MS = 3000;

interface Due {
  readonly dueAt: number;
  run(): void;
}

interface Wakers {
  /** Something may be due. */
  wake(): void;
  fail(error: unknown): void;
}

/** All that happens at a server's table without a person: bots, deadlines, the clock per move and silent seats. */
export class RoomTimers {
  readonly #sitting: RoomState;
  readonly #match: Match;
  readonly #scheduler: Scheduler;
  readonly #bots: BotRunner;
  readonly #wakers: Wakers;
  readonly #heard: number[];
  readonly #reached: number[] = [];
  /** When each silent seat was last played for. */
  readonly #idled = new Map<Seat, number>();
  readonly #heldUntil: number;
  #thinking = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(sitting: RoomState, match: Match, bots: BotRunner, wakers: Wakers) {
    this.#sitting = sitting;
    this.#match = match;
    this.#scheduler = new Scheduler(match);
    this.#bots = bots;
    this.#wakers = wakers;
    this.#heard = match.players.map(() => sitting.clock.now());
    const held = !match.outcome && (match.rules.realTime || (match.length > 0 && match.deadline));
    this.#heldUntil = held ? performance.now() + HOLD_MS : 0;
  }

  get holdMs(): number {
    return this.#sitting.clock.running ? 0 : Math.max(0, Math.ceil(this.#heldUntil - performance.now()));
  }

  /** When this seat's clock per move runs out. If it is not running, when the first of the others' does. */
  moveDueAt(seat?: Seat): number | undefined {
    const { moveSeconds } = this.#sitting.paper;
    const match = this.#match;
    const awaited = moveSeconds && !match.deadline ? this.#awaitedPeople() : [];
    if (!moveSeconds || awaited.length === 0) return undefined;
    const timed = seat !== undefined && awaited.includes(seat) ? [seat] : awaited;
    return Math.min(...timed.map((one) => match.awaitedSince(one))) + moveSeconds * 1000;
  }

  /** The match will move on by itself, so it is not idle, whoever is connected. */
  get isBusy(): boolean {
    return this.#thinking > 0 || this.#next() !== undefined;
  }

  /**
   * `played` is nothing for a refused move: a silent seat's first keys are out of step, and they still end the silence.
   * Otherwise a move buys only twice the time that it plays, so a trickle of them cannot hold up the other board.
   */
  hear(seat: Seat, played: unknown): void {
    const now = this.#sitting.clock.now();
    const heard = this.#heard[seat] ?? 0;
    const stretch = played === undefined ? 0 : this.#advance(seat, played);
    this.#heard[seat] = Math.max(heard, this.#idled.delete(seat) ? now : Math.min(now, heard + 2 * stretch));
  }

  keepAppointments(): void {
    const { clock, news } = this.#sitting;
    if (!clock.running && this.holdMs === 0) {
      clock.run(true);
      news.play = true;
    }
    const now = clock.now();
    // A seat that is well ahead of another person's is waiting for it, and not silent.
    const last = Math.min(...this.#awaitedPeople().map((seat) => this.#reached[seat] ?? 0));
    for (const [seat, heard] of this.#heard.entries()) {
      if ((this.#reached[seat] ?? 0) > last + IDLE_EVERY_MS) this.#heard[seat] = Math.max(heard, now);
    }
    for (let due = this.#next(); clock.running && due && due.dueAt <= now; due = this.#next()) due.run();
  }

  /** Asks the bots, and sets the alarm. */
  plan(): void {
    clearTimeout(this.#timer);
    const { clock } = this.#sitting;
    const { wake, fail } = this.#wakers;
    for (const { seat, view, answer } of this.#scheduler.botRequests(clock.now())) {
      this.#thinking++;
      this.#bots
        .decide(seat, view)
        .then(answer)
        .finally(() => this.#thinking--)
        .then(wake, fail);
    }
    const wait = clock.running ? (this.#next()?.dueAt ?? Number.NaN) - clock.now() : this.holdMs;
    if (!Number.isNaN(wait)) this.#timer = setTimeout(wake, Math.ceil(wait));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#bots.close();
  }

  /** How much of its own time a seat has just played. */
  #advance(seat: Seat, move: unknown): number {
    const before = this.#reached[seat] ?? 0;
    const reach = this.#match.rules.realTime?.reach(move) ?? 0;
    this.#reached[seat] = reach;
    return reach - before;
  }

  #awaitedPeople(): Seat[] {
    return this.#match.waitingFor.filter((seat) => !this.#match.botAt(seat));
  }

  #next(): Due | undefined {
    let first: Due | undefined = this.#scheduler.next();
    const dueAt = this.moveDueAt();
    const timeOuts = dueAt === undefined ? [] : [{ dueAt, run: () => this.#timeOut(dueAt) }];
    const silences = this.#match.rules.realTime ? this.#awaitedPeople().map((seat) => this.#silence(seat)) : [];
    for (const due of [...timeOuts, ...silences]) if (!first || due.dueAt < first.dueAt) first = due;
    return first;
  }

  /** Of the seats whose clocks run out together, the absent forfeit first, so that one who is present beats them. */
  #timeOut(dueAt: number): void {
    const sitting = this.#sitting;
    const late = this.#awaitedPeople().filter((seat) => this.moveDueAt(seat) === dueAt);
    const absent = late.filter((seat) => !sitting.isHere(must(sitting.paper.seats[seat])));
    const [seat, ...others] = absent.length > 0 ? absent : late;
    sitting.giveUp(this.#match, must(seat), "forfeit", others);
  }

  #silence(seat: Seat): Due {
    const match = this.#match;
    const idled = this.#idled.get(seat);
    return {
      dueAt: idled === undefined ? (this.#heard[seat] ?? 0) + SILENCE_MS : idled + IDLE_EVERY_MS,
      run: () => {
        const now = this.#sitting.clock.now();
        this.#idled.set(seat, now);
        const move = match.rules.realTime?.idle(match.state, seat, now);
        if (move !== undefined && match.play(seat, move, now).ok) this.#advance(seat, move);
      },
    };
  }
}
