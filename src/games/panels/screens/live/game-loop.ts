// SameGame's game loop in the browser. It runs the engine at 60 frames a second on a live copy of each stack, sends the
// local players' input to the referee in batches, and replays the other players' batches.

import type { Seat } from "../../../../kernel/game.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import type { Change } from "../../rules/batch.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { isOver, restore, type Stack, type StepListener } from "../../rules/engine/stack.ts";
import { step } from "../../rules/engine/step.ts";
import type { Panels } from "../../rules/index.ts";
import { canAdvance, maxSafeFrame } from "../../rules/state.ts";

const BATCH_FRAMES = 15;
/** The most frames played in one tick. More time is dropped, so a stall slows the game and does not play it unseen. */
const MAX_STEPS = 4;
/** Another player's stack speeds up when it is more than this many frames behind its known input. */
const MAX_BACKLOG = 30;
const CATCH_UP_TICKS = 8;
/** How many frames a local stack may trail a shared clock before it speeds up. */
const MAX_LAG = 4;

export type LoopClient = Pick<
  MatchClientState<Panels>,
  "view" | "log" | "jumps" | "mySeats" | "paused" | "result" | "now" | "send" | "sharedClock"
>;

export interface LoopCallbacks {
  /** Returns a local seat's input for its next frame. */
  read(seat: Seat, stack: Stack): number;
  readonly listeners?: readonly StepListener[];
}

interface SeatState {
  readonly seat: Seat;
  readonly mine: boolean;
  readonly stack: Stack;
  /** The last frame that was sent to the referee, or received from it. */
  known: number;
  /** For a local seat, the input not yet sent. For another seat, the input not yet played. */
  changes: Change[];
}

/** Steps the local stacks from the controls, and the others from the batches in the log. */
export class GameLoop {
  readonly #callbacks: LoopCallbacks;
  #client: LoopClient;
  #seatStates: readonly SeatState[] = [];
  #lastLogIndex = -1;
  #time: number;
  #pendingFrames = 0;

  constructor(client: LoopClient, callbacks: LoopCallbacks) {
    this.#client = client;
    this.#callbacks = callbacks;
    this.#time = client.now();
    this.#resync();
  }

  stackOf(seat: Seat): Stack | undefined {
    return this.#seatStates[seat]?.stack;
  }

  /** The seat whose missing input holds a local stack back, if any. */
  get awaited(): Seat | undefined {
    const held = this.#seatStates.find(
      ({ mine, stack, seat }) => mine && stack.frame >= maxSafeFrame(this.stackOf(1 - seat)),
    );
    return held && 1 - held.seat;
  }

  /** Takes each new state of the match client. */
  follow(client: LoopClient): void {
    const reseated = client.mySeats.join() !== this.#client.mySeats.join();
    const jumped = client.jumps !== this.#client.jumps;
    this.#client = client;
    const { log, view } = client;
    const playedForMe = this.#seatStates.some(
      ({ mine, seat, known }) => mine && (view.stacks[seat]?.frame ?? 0) > known,
    );
    if (jumped) this.#time = client.now();
    if (reseated || jumped || playedForMe) this.#resync();
    for (const { events } of log.slice(log.findLastIndex(({ index }) => index <= this.#lastLogIndex) + 1)) {
      for (const event of events) {
        const seatState = this.#seatStates[event.seat];
        if (event.type !== "keys" || !seatState || seatState.mine) continue;
        seatState.changes.push(...event.changes);
        seatState.known = event.to;
      }
    }
    this.#lastLogIndex = log.at(-1)?.index ?? -1;
    if (client.paused) this.flush();
  }

  /** Plays the frames that the client's clock has counted since the last call. */
  tick(): void {
    const frames = this.#framesDue();
    const halted = this.#client.paused || this.#client.result !== undefined;
    for (const seatState of this.#seatStates) {
      if (seatState.mine) continue;
      const catchUp = Math.ceil(
        Math.max(0, seatState.known - seatState.stack.frame - frames - MAX_BACKLOG) / CATCH_UP_TICKS,
      );
      // A clock that has stopped must not leave the last batch unplayed.
      for (let left = Math.max(frames + catchUp, halted ? 1 : 0); left > 0; left--) this.#replayFrame(seatState);
    }
    if (halted) return;
    const steps = Math.min(frames, MAX_STEPS);
    for (let left = steps + this.#framesToMakeUp(steps); left > 0; left--) this.#playFrame();
  }

  /** Sends what the local seats have played, and does not wait for the answer. */
  flush(): void {
    const seatStates = this.#seatStates;
    for (const seatState of seatStates) {
      if (!seatState.mine || seatState.stack.frame === seatState.known || this.#client.result) continue;
      const batch = { from: seatState.known, to: seatState.stack.frame, changes: seatState.changes };
      seatState.known = batch.to;
      seatState.changes = [];
      void this.#client.send(seatState.seat, batch).then((refusal) => {
        if (refusal && seatStates === this.#seatStates) this.#resync();
      });
    }
  }

  /** Discards the live stacks, and starts again from the referee's view. */
  #resync(): void {
    const { view, mySeats, log } = this.#client;
    this.#lastLogIndex = log.at(-1)?.index ?? -1;
    this.#seatStates = view.stacks.map((saved, seat) => ({
      seat,
      mine: mySeats.includes(seat),
      stack: restore(saved),
      known: saved.frame,
      changes: [],
    }));
  }

  #framesDue(): number {
    const now = this.#client.now();
    this.#pendingFrames += (Math.max(0, now - this.#time) * FRAMES_PER_SECOND) / 1000;
    this.#time = now;
    // Half a frame of slack, or a 60 Hz display with a little jitter would get none and two in turn.
    const frames = this.#pendingFrames < 1 ? 0 : Math.max(1, Math.floor(this.#pendingFrames - 0.5));
    this.#pendingFrames -= frames;
    return frames;
  }

  /**
   * The extra frames to play to catch up with a shared clock. Lost time would use up the lead that hides the network's
   * delay from the opponent. The countdown is skipped at once.
   */
  #framesToMakeUp(steps: number): number {
    const frame = this.#seatStates.find(({ mine }) => mine)?.stack.frame;
    if (!this.#client.sharedClock || frame === undefined) return 0;
    const lag = Math.floor((this.#time * FRAMES_PER_SECOND) / 1000) - frame - steps - MAX_LAG;
    return Math.max(0, Math.min(lag, Math.max(steps, COUNTDOWN - frame - steps)));
  }

  #replayFrame({ seat, stack, known, changes }: SeatState): void {
    const opponent = this.stackOf(1 - seat);
    if (stack.frame >= known || stack.frame >= maxSafeFrame(opponent)) return;
    const change = changes[0]?.[0] === stack.frame + 1 ? changes.shift() : undefined;
    step(stack, change?.[1] ?? stack.held, opponent, this.#callbacks.listeners?.[seat]);
  }

  #playFrame(): void {
    let slowest = Number.POSITIVE_INFINITY;
    for (const { mine, stack } of this.#seatStates) if (mine && !stack.lost) slowest = Math.min(slowest, stack.frame);
    let due = false;
    for (const seatState of this.#seatStates) {
      const { seat, stack } = seatState;
      const opponent = this.#seatStates[1 - seat];
      if (!seatState.mine) continue;
      if (opponent && !opponent.mine && stack.frame >= maxSafeFrame(opponent.stack)) this.#replayFrame(opponent);
      if (stack.frame === slowest && canAdvance(stack, opponent?.stack)) {
        const input = this.#callbacks.read(seat, stack);
        if (input !== stack.held) seatState.changes.push([stack.frame + 1, input]);
        step(stack, input, opponent?.stack, this.#callbacks.listeners?.[seat]);
      }
      const over = isOver(stack) || (opponent?.stack.lost === true && stack.frame >= opponent.stack.frame);
      due ||= over || stack.frame - seatState.known >= BATCH_FRAMES;
    }
    if (due) this.flush();
  }
}
