import { TOP_ROW } from "../../rules/engine/cell.ts";
import { hasToppedOut } from "../../rules/engine/rounds.ts";
import { type Garbage, isOver, reaches, type Series, type Stack, speedOf } from "../../rules/engine/stack.ts";

/** Columns that reach this row bounce. */
export const WARNING_ROW = TOP_ROW - 2;

/** What the page shows round one well. */
export interface Readout extends Pick<Stack, "score" | "level" | "bestChain" | "stop" | "limit"> {
  readonly series: Series | undefined;
  /** Counted from the start of this round. */
  readonly frame: number;
  readonly down: boolean;
  readonly over: boolean;
  readonly speed: number;
  readonly inDanger: boolean;
  /** The blocks on their way to it, the next one first. */
  readonly coming: readonly Garbage[];
}

export function readoutOf(stack: Stack, rival: Stack | undefined): Readout {
  const { frame, start, score, level, bestChain, stop, series, limit } = stack;
  const coming = [...stack.inbox, ...(rival?.outbox ?? [])];
  return {
    frame: frame - start,
    score,
    level,
    bestChain,
    stop,
    series,
    ...(limit !== undefined && { limit }),
    down: hasToppedOut(stack),
    over: isOver(stack),
    coming,
    speed: speedOf(stack),
    inDanger: !hasToppedOut(stack) && !series?.verdict && reaches(stack, WARNING_ROW),
  };
}
