import { TOP_ROW } from "../../rules/engine/cell.ts";
import { type Parcel, reaches, type Stack, speedOf } from "../../rules/engine/stack.ts";

/** Columns that reach this row bounce. */
export const WARNING_ROW = TOP_ROW - 2;

/** What the page shows round one well. */
export interface Readout extends Pick<Stack, "frame" | "score" | "level" | "bestChain" | "stop" | "lost"> {
  readonly speed: number;
  readonly inDanger: boolean;
  /** The blocks on their way to it, the next one first. */
  readonly coming: readonly Parcel[];
}

export function readoutOf(stack: Stack, rival: Stack | undefined): Readout {
  const { frame, score, level, bestChain, stop, lost } = stack;
  const coming = [...stack.inbox, ...(rival?.outbox ?? [])];
  return {
    frame,
    score,
    level,
    bestChain,
    stop,
    lost,
    coming,
    speed: speedOf(stack),
    inDanger: reaches(stack, WARNING_ROW),
  };
}
