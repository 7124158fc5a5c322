// All that happens in a room without a command: the opening countdown, bots' moves, the rules' deadlines, the clock per
// move, and input for silent seats.

import type { BotRunner } from "../../../kernel/bot.ts";
import type { Seat } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import type { Entry } from "../../../kernel/record.ts";
import { must } from "../../../kernel/result.ts";
import { Scheduler, type Task } from "../../../kernel/scheduler.ts";
import { IdleInput } from "./idle-input.ts";
import { forfeit } from "./play-commands.ts";
import { entryAdded, type RoomEvent } from "./room-events.ts";
import type { RoomState } from "./room-state.ts";

/** A match against the clock starts, or resumes, only once everyone has had this long to load its board. */
const COUNTDOWN_MS = 3000;

interface TimerCallbacks {
  /** Something may be due, so the room must call `runDueTasks`. */
  onDue(): void;
  onError(error: unknown): void;
}

export class RoomTimers {
  readonly #state: RoomState;
  readonly #match: Match;
  readonly #scheduler: Scheduler;
  readonly #bots: BotRunner;
  readonly #callbacks: TimerCallbacks;
  readonly #idleInput: IdleInput | undefined;
  readonly #countdownEnd: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: RoomState, match: Match, bots: BotRunner, callbacks: TimerCallbacks) {
    const { realTime } = match.rules;
    this.#state = state;
    this.#match = match;
    this.#scheduler = new Scheduler(match);
    this.#bots = bots;
    this.#callbacks = callbacks;
    // In a race no other board waits for this one, and playing it blind would punish a bad connection.
    this.#idleInput = realTime && !state.raceRules ? new IdleInput(match, realTime, state.clock) : undefined;
    const needsCountdown = !match.outcome && (realTime || (match.length > 0 && match.deadline));
    this.#countdownEnd = needsCountdown ? performance.now() + COUNTDOWN_MS : 0;
  }

  /** How long until the clock starts. */
  get countdownMs(): number {
    return this.#state.clock.running ? 0 : Math.max(0, Math.ceil(this.#countdownEnd - performance.now()));
  }

  /** Whether the match will move on by itself, whoever is connected. */
  get isBusy(): boolean {
    return this.#scheduler.awaitsBots || this.#nextTask() !== undefined;
  }

  /** When this seat's clock per move runs out. If it is not running, when the first of the others' does. */
  moveDueAt(seat?: Seat): number | undefined {
    const { moveSeconds } = this.#state.metadata;
    const match = this.#match;
    const awaited = moveSeconds && !match.deadline ? this.#awaitedPeople() : [];
    if (!moveSeconds || awaited.length === 0) return undefined;
    const timed = seat !== undefined && awaited.includes(seat) ? [seat] : awaited;
    return Math.min(
      ...timed.map((one) => match.awaitedSince(one) + moveSeconds * 1000 * (this.#isSettlingIn(one) ? 2 : 1)),
    );
  }

  /** Notes the moves that people send, played or refused, which show that their seat is not silent. */
  observe(event: RoomEvent): void {
    if (event.type === "entry-added" && event.ticket > 0 && "move" in event.entry) {
      this.#idleInput?.noteMove(event.entry.seat, event.entry.move);
    } else if (event.type === "command-answered" && event.command.type === "move" && event.refusal) {
      const seat = this.#state.seatOf(event.client);
      if (seat !== undefined) this.#idleInput?.noteMove(seat, undefined);
    }
  }

  /** Does all that is due by now. The caller must apply each event before it takes the next. */
  *runDueTasks(): Generator<RoomEvent> {
    const { clock } = this.#state;
    if (!clock.running && this.countdownMs === 0) yield { type: "clock-started" };
    this.#idleInput?.excuseWaitingSeats(this.#awaitedPeople());
    const now = clock.now();
    for (let task = this.#nextTask(); clock.running && task && task.dueAt <= now; task = this.#nextTask()) {
      const entry = task.run();
      if (entry) yield entryAdded(this.#match, entry);
    }
  }

  /** Asks the bots that are to move, and sets the timer for the next task. */
  schedule(): void {
    clearTimeout(this.#timer);
    const { clock } = this.#state;
    const { onDue, onError } = this.#callbacks;
    this.#scheduler.askBots(this.#bots, clock.now(), { onAnswer: onDue, onError });
    const dueAt = clock.running ? this.#nextTask()?.dueAt : clock.now() + this.countdownMs;
    if (dueAt !== undefined) this.#timer = setTimeout(onDue, Math.ceil(dueAt - clock.now()));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#bots.close();
  }

  /** An event's match starts with no lobby, so someone who has come to it gets twice the time for their first move. */
  #isSettlingIn(seat: Seat): boolean {
    const state = this.#state;
    return (
      state.metadata.event !== undefined &&
      state.lastTicket(seat) === 0 &&
      state.hasConnected(must(state.metadata.seats[seat]))
    );
  }

  #awaitedPeople(): Seat[] {
    return this.#match.waitingFor.filter((seat) => !this.#match.botAt(seat));
  }

  #nextTask(): Task | undefined {
    const idleInput = this.#idleInput;
    const dueAt = this.moveDueAt();
    const forfeits = dueAt === undefined ? [] : [{ dueAt, run: () => this.#forfeitLateSeats(dueAt) }];
    const idleMoves = idleInput ? this.#awaitedPeople().map((seat) => idleInput.taskFor(seat)) : [];
    let first = this.#scheduler.next();
    for (const task of [...forfeits, ...idleMoves]) if (!first || task.dueAt < first.dueAt) first = task;
    return first;
  }

  /** Of the seats whose clocks run out together, the absent forfeit first, so that one who is connected beats them. */
  #forfeitLateSeats(dueAt: number): Entry {
    const state = this.#state;
    const late = this.#awaitedPeople().filter((seat) => this.moveDueAt(seat) === dueAt);
    const absent = late.filter((seat) => !state.isConnected(must(state.metadata.seats[seat])));
    return forfeit(state, absent.length > 0 ? absent : late);
  }
}
