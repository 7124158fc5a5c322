// Rebuilds a player's board at any frame of a recorded SameGame match, for the review.

import type { Seat } from "../../../../kernel/game.ts";
import type { LogLine } from "../../../../kernel/position.ts";
import { must } from "../../../../kernel/result.ts";
import { play } from "../../rules/batch.ts";
import { colourOf, EMPTY, ROWS, rowAt } from "../../rules/engine/cell.ts";
import type { Snapshot } from "../../rules/engine/stack.ts";
import type { Panels } from "../../rules/index.ts";

export interface Chain {
  readonly length: number;
  /** The frame on which the chain ended. */
  readonly frame: number;
}

export interface Timeline {
  /** The first frame. It is not always 0, because a puzzle starts past the countdown. */
  readonly firstFrame: number;
  readonly lastFrame: number;
  readonly chains: readonly Chain[];
  /** Returns the board at a frame. Past the seat's last frame, it returns the last board. */
  stackAt(frame: number): Snapshot;
}

/** Builds one seat's timeline. `viewAt` returns the match's view after a number of entries. */
export function timelineOf(
  log: readonly LogLine<Panels>[],
  seat: Seat,
  viewAt: (length: number) => Panels["view"],
): Timeline {
  const own = log.flatMap(({ index, events }) =>
    events.filter((event) => event.seat === seat).map((event) => ({ index, event })),
  );
  const batches = own.flatMap(({ index, event }) => (event.type === "keys" ? [{ index, ...event }] : []));
  const last = batches.at(-1);
  const end = must(viewAt(last ? last.index + 1 : 0).stacks[seat]);
  return {
    firstFrame: batches[0]?.from ?? end.frame,
    lastFrame: end.frame,
    chains: own.flatMap(({ event }) => (event.type === "chain" ? [{ length: event.length, frame: event.frame }] : [])),
    stackAt(frame) {
      const batch = batches.find(({ to }) => to > frame);
      if (!batch || frame >= end.frame) return end;
      const before = viewAt(batch.index);
      const changes = batch.changes.filter(([at]) => at <= frame);
      const played = frame > batch.from ? play(before, seat, { from: batch.from, to: frame, changes }) : undefined;
      return must((played?.ok ? played.value.state : before).stacks[seat]);
    },
  };
}

const STRIDE = 20;
const MAX_LOOK_BACK = 1500;

/** Returns a frame shortly before a chain's first clear, on which nothing moves. */
export function startOf({ stackAt }: Timeline, { frame }: Chain): number {
  let start = frame - 1;
  for (; start > Math.max(0, frame - MAX_LOOK_BACK); start -= STRIDE) {
    const { chain, busy } = stackAt(start);
    if (chain === 0 && !busy) break;
  }
  return Math.max(0, start);
}

export function heightOf({ cells }: Snapshot): number {
  const top = cells.findLastIndex((cell) => colourOf(cell) !== EMPTY);
  return top < 0 ? 0 : Math.min(ROWS, rowAt(top) + 1);
}
