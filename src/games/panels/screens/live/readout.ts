import { TOP_ROW } from "../../rules/engine/cell.ts";
import { isDown } from "../../rules/engine/series.ts";
import { isOver, type Parcel, reaches, type Series, type Stack, speedOf } from "../../rules/engine/stack.ts";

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
  readonly coming: readonly Parcel[];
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
    down: isDown(stack),
    over: isOver(stack),
    coming,
    speed: speedOf(stack),
    inDanger: !isDown(stack) && !series?.verdict && reaches(stack, WARNING_ROW),
  };
}
