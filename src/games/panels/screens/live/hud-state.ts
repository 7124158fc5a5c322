import { TOP_ROW } from "../../rules/engine/cell.ts";
import { hasToppedOut } from "../../rules/engine/rounds.ts";
import { type Garbage, isOver, reaches, type Series, type Stack, speedOf } from "../../rules/engine/stack.ts";

/** Columns that reach this row bounce. */
export const WARNING_ROW = TOP_ROW - 2;

/** What the page shows round one well. */
export interface HudState extends Pick<Stack, "score" | "level" | "bestChain" | "stop" | "limit"> {
  readonly series: Series | undefined;
  /** Counted from the start of this round. */
  readonly frame: number;
  readonly toppedOut: boolean;
  readonly over: boolean;
  readonly speed: number;
  readonly inDanger: boolean;
  /** The blocks on their way to it, the next one first. */
  readonly incoming: readonly Garbage[];
}

export function hudStateOf(stack: Stack, opponent: Stack | undefined): HudState {
  const { frame, start, score, level, bestChain, stop, series, limit } = stack;
  const incoming = [...stack.inbox, ...(opponent?.outbox ?? [])];
  return {
    frame: frame - start,
    score,
    level,
    bestChain,
    stop,
    series,
    ...(limit !== undefined && { limit }),
    toppedOut: hasToppedOut(stack),
    over: isOver(stack),
    incoming,
    speed: speedOf(stack),
    inDanger: !hasToppedOut(stack) && !series?.verdict && reaches(stack, WARNING_ROW),
  };
}
