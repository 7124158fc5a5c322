// Reads from a live stack the values that the page shows round its playfield: score, speed, danger and so on.

import { BLOCK, colourOf, EMPTY, rowAt, TOP_ROW } from "../../rules/engine/cell.ts";
import { hasToppedOut } from "../../rules/engine/rounds.ts";
import { type Garbage, isOver, type Series, type Stack, speedOf } from "../../rules/engine/stack.ts";

/** Columns that reach this row bounce. */
export const WARNING_ROW = TOP_ROW - 2;

/** The values shown round one playfield. */
export interface HudState extends Pick<Stack, "score" | "level" | "bestChain" | "stop" | "limit"> {
  readonly series: Series | undefined;
  /** The frame, counted from the start of this round. */
  readonly frame: number;
  readonly toppedOut: boolean;
  readonly over: boolean;
  readonly speed: number;
  readonly inDanger: boolean;
  /** A block has just landed on the stack. */
  readonly shaking: boolean;
  /** The stack has earned garbage that it has not yet sent. */
  readonly attacking: boolean;
  /** The garbage on its way to this stack, the next block first. */
  readonly incoming: readonly Garbage[];
}

/** How many rows a stack fills. A block that is still falling in does not count, or each would raise a false alarm. */
export function standingRows({ cells, blocks }: Stack): number {
  const topPanel = cells.findLastIndex((cell) => cell !== BLOCK && colourOf(cell) !== EMPTY);
  return Math.max(rowAt(topPanel) + 1, ...blocks.map(({ landed, row, height }) => (landed ? row + height : 0)));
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
    shaking: stack.shake > 0,
    attacking: stack.outbox.length > 0,
    speed: speedOf(stack),
    inDanger: !hasToppedOut(stack) && !series?.verdict && standingRows(stack) > WARNING_ROW,
  };
}
