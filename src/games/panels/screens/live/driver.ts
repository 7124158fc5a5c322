import type { Seat } from "../../../../kernel/game.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import type { Change } from "../../rules/batch.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { isOver, restore, type Stack, type StepListener } from "../../rules/engine/stack.ts";
import { step } from "../../rules/engine/step.ts";
import type { Panels } from "../../rules/index.ts";
import { canAdvance, maxSafeFrame } from "../../rules/state.ts";

const BATCH_FRAMES = 15;
/** Time beyond this, in one tick, is let go: a hiccup slows the game rather than plays it blind. */
const MOST_STEPS = 4;
/** A followed stack hurries when it is further than this behind its known input. */
const EASY_BACKLOG = 30;
const HURRY_TICKS = 8;
/** How far my stack may trail a shared clock before it hurries. */
const EASY_LAG = 4;

export type Feed = Pick<
  MatchClientState<Panels>,
  "view" | "log" | "jumps" | "mySeats" | "paused" | "result" | "now" | "send" | "sharedClock"
>;

export interface Hands {
  /** The input of one of my seats for its next frame. */
  read(seat: Seat, stack: Stack): number;
  readonly listeners?: readonly StepListener[];
}

interface Lane {
  readonly seat: Seat;
  readonly mine: boolean;
  readonly stack: Stack;
  /** The last frame that the referee was told of, or told us of. */
  known: number;
  /** Mine: not yet sent. Another's: not yet played. */
  changes: Change[];
}

/** Runs a live copy of the stacks: mine from the controls, the others from the batches in the log. */
export class Driver {
  readonly #hands: Hands;
  #table: Feed;
  #lanes: readonly Lane[] = [];
  #heard = -1;
  #time: number;
  #owed = 0;

  constructor(client: Feed, hands: Hands) {
    this.#table = client;
    this.#hands = hands;
    this.#time = client.now();
    this.#open();
  }

  stackOf(seat: Seat): Stack | undefined {
    return this.#lanes[seat]?.stack;
  }

  /** The seat whose silence holds my stack back, if any. */
  get awaited(): Seat | undefined {
    const held = this.#lanes.find(
      ({ mine, stack, seat }) => mine && stack.frame >= maxSafeFrame(this.stackOf(1 - seat)),
    );
    return held && 1 - held.seat;
  }

  /** Takes each new state of the table. */
  follow(client: Feed): void {
    const reseated = client.mySeats.join() !== this.#table.mySeats.join();
    const jumped = client.jumps !== this.#table.jumps;
    this.#table = client;
    const { log, view } = client;
    const playedForMe = this.#lanes.some(({ mine, seat, known }) => mine && (view.stacks[seat]?.frame ?? 0) > known);
    if (jumped) this.#time = client.now();
    if (reseated || jumped || playedForMe) this.#open();
    for (const { events } of log.slice(log.findLastIndex(({ index }) => index <= this.#heard) + 1)) {
      for (const event of events) {
        const lane = this.#lanes[event.seat];
        if (event.type !== "keys" || !lane || lane.mine) continue;
        lane.changes.push(...event.changes);
        lane.known = event.to;
      }
    }
    this.#heard = log.at(-1)?.index ?? -1;
    if (client.paused) this.flush();
  }

  /** Plays the frames that the table's clock has counted since the last call. */
  tick(): void {
    const frames = this.#framesDue();
    const halted = this.#table.paused || this.#table.result !== undefined;
    for (const lane of this.#lanes) {
      if (lane.mine) continue;
      const hurry = Math.ceil(Math.max(0, lane.known - lane.stack.frame - frames - EASY_BACKLOG) / HURRY_TICKS);
      // A clock that has stopped must not leave the last batch unplayed.
      for (let left = Math.max(frames + hurry, halted ? 1 : 0); left > 0; left--) this.#replayFrame(lane);
    }
    if (halted) return;
    const steps = Math.min(frames, MOST_STEPS);
    for (let left = steps + this.#framesToMakeUp(steps); left > 0; left--) this.#playFrame();
  }

  /** Sends what my seats have played, and does not wait for the answer. */
  flush(): void {
    const lanes = this.#lanes;
    for (const lane of lanes) {
      if (!lane.mine || lane.stack.frame === lane.known || this.#table.result) continue;
      const batch = { from: lane.known, to: lane.stack.frame, changes: lane.changes };
      lane.known = batch.to;
      lane.changes = [];
      void this.#table.send(lane.seat, batch).then((refusal) => {
        if (refusal && lanes === this.#lanes) this.#open();
      });
    }
  }

  /** Starts again from the referee's word. */
  #open(): void {
    const { view, mySeats, log } = this.#table;
    this.#heard = log.at(-1)?.index ?? -1;
    this.#lanes = view.stacks.map((saved, seat) => ({
      seat,
      mine: mySeats.includes(seat),
      stack: restore(saved),
      known: saved.frame,
      changes: [],
    }));
  }

  #framesDue(): number {
    const now = this.#table.now();
    this.#owed += (Math.max(0, now - this.#time) * FRAMES_PER_SECOND) / 1000;
    this.#time = now;
    // Half a frame of slack, or a 60 Hz display with a little jitter would get none and two in turn.
    const frames = this.#owed < 1 ? 0 : Math.max(1, Math.floor(this.#owed - 0.5));
    this.#owed -= frames;
    return frames;
  }

  /** Time lost here would use up the lead that hides the network from my rival. The countdown is skipped at once. */
  #framesToMakeUp(steps: number): number {
    const frame = this.#lanes.find(({ mine }) => mine)?.stack.frame;
    if (!this.#table.sharedClock || frame === undefined) return 0;
    const lag = Math.floor((this.#time * FRAMES_PER_SECOND) / 1000) - frame - steps - EASY_LAG;
    return Math.max(0, Math.min(lag, Math.max(steps, COUNTDOWN - frame - steps)));
  }

  #replayFrame({ seat, stack, known, changes }: Lane): void {
    const rival = this.stackOf(1 - seat);
    if (stack.frame >= known || stack.frame >= maxSafeFrame(rival)) return;
    const change = changes[0]?.[0] === stack.frame + 1 ? changes.shift() : undefined;
    step(stack, change?.[1] ?? stack.held, rival, this.#hands.listeners?.[seat]);
  }

  #playFrame(): void {
    let slowest = Number.POSITIVE_INFINITY;
    for (const { mine, stack } of this.#lanes) if (mine && !stack.lost) slowest = Math.min(slowest, stack.frame);
    let due = false;
    for (const lane of this.#lanes) {
      const { seat, stack } = lane;
      const rival = this.#lanes[1 - seat];
      if (!lane.mine) continue;
      if (rival && !rival.mine && stack.frame >= maxSafeFrame(rival.stack)) this.#replayFrame(rival);
      if (stack.frame === slowest && canAdvance(stack, rival?.stack)) {
        const input = this.#hands.read(seat, stack);
        if (input !== stack.held) lane.changes.push([stack.frame + 1, input]);
        step(stack, input, rival?.stack, this.#hands.listeners?.[seat]);
      }
      const over = isOver(stack) || (rival?.stack.lost === true && stack.frame >= rival.stack.frame);
      due ||= over || stack.frame - lane.known >= BATCH_FRAMES;
    }
    if (due) this.flush();
  }
}
