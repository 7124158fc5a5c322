// The state of one player's board (a `Stack`): its types, how it is created and copied, and simple questions about it.
// A stack is sent as the match's view, so the names of its fields are released and cannot change.

import { Chance, type Seed, streamOf } from "../../../../kernel/random.ts";
import { BLOCK, CELLS, COLUMNS, colourOf, EMPTY, TOP_ROW } from "./cell.ts";
import { COUNTDOWN, levelOf, SPEED_UP_EVERY } from "./levels.ts";
import { nextRow, type RowGenerator } from "./row-generator.ts";

/** A garbage block on the board. `row` is its lowest row; its top may be far above the visible ones. */
export interface Block {
  readonly column: number;
  readonly width: number;
  row: number;
  height: number;
  falling: boolean;
  landed: boolean;
  /** Frames until it is broken, or 0. */
  breaking: number;
  /** In a puzzle: a break does not spread between steel and ordinary blocks. */
  readonly steel?: boolean;
}

/** A garbage block on its way. `due` is the frame when it may leave an outbox, or drop from an inbox. */
export interface Garbage {
  readonly width: number;
  readonly height: number;
  readonly due: number;
  /** Whether the block belongs to a chain that is still going. */
  readonly growing: boolean;
}

/** A match of several rounds, as one stack knows it. */
export interface Series {
  readonly toWin: number;
  /** The text from which the seed of each later round is made. */
  readonly key: string;
  readonly round: number;
  readonly won: number;
  readonly conceded: number;
  /** The frame at which this stack last topped out, or 0. */
  readonly fell: number;
  /** How this round went, once both stacks can know. */
  readonly verdict?: "won" | "lost" | "drawn";
  /** The frames of play in the rounds that have a verdict. */
  readonly played: number;
}

export const START_TIMINGS = ["immediately", "countdown", "firstInput", "firstSwap"] as const;

/** What a puzzle asks. `moves` limits the swaps, unless it is 0. `stop` and `shake` are granted when its timers start. */
export interface Goal {
  readonly type: "moves" | "chain" | "clear";
  readonly moves: number;
  readonly stop: number;
  readonly shake: number;
  /** When the board and its timers start. When absent, panels move at once and the timers start at the first swap. */
  readonly startTiming?: (typeof START_TIMINGS)[number];
  /** The cell where the cursor starts, and returns on a restart. */
  readonly cursor?: number;
}

/** The state of an attempt at a puzzle. */
export interface PuzzleAttempt {
  readonly goal: Goal;
  readonly swaps: number;
  /** All the swaps made, including those that were undone. */
  readonly tried: number;
  readonly verdict: "open" | "solved" | "out-of-swaps" | "chain-broken";
  /** The boards that undo goes back to, the first board first. */
  readonly past: readonly { readonly board: Snapshot; readonly swaps: number }[];
  /** The board as the puzzle gives it, before anything moves. Version 1 of the rules has none, and restarts from `past`. */
  readonly initial?: Snapshot;
  /** As in version 1 of the rules: in a chain puzzle, every match but the first must be a link. */
  readonly linksOnly?: true;
  /** Whether the board is held still, because the goal's `startTiming` has not come. */
  readonly frozen?: boolean;
  /** Set by the solver: nothing is added to `past`. */
  readonly noUndo?: true;
}

/** One player's board. `step` changes it in place; what is `readonly` inside is replaced, never changed. */
export interface Stack {
  readonly level: number;
  /** Whether the stack rises. It is false in most puzzles, which therefore cannot be lost. */
  rises: boolean;
  /** The attempt at the puzzle. Undefined in the other modes. */
  trial?: PuzzleAttempt;
  readonly cells: Int32Array;
  blocks: Block[];
  /** The garbage that this player has earned and not yet sent. */
  outbox: readonly Garbage[];
  /** The garbage from the opponent that has not yet dropped. */
  inbox: readonly Garbage[];
  /** Generates the rows that rise. Its `row` is the dimmed one under the board. */
  rows: RowGenerator;
  /** Generates the panels that broken blocks leave. */
  freed: RowGenerator;
  /** How many blocks of each width have dropped. */
  drops: readonly number[];
  /** The last frame played. */
  frame: number;
  /** The frame after which this round's countdown began. */
  start: number;
  /** The frame on which time is up. */
  readonly limit?: number;
  series?: Series;
  /** The cell under the left half of the cursor. */
  cursor: number;
  /** The keys that are down, then the arrow that moves the cursor and for how long it has been held. */
  held: number;
  direction: number;
  directionFrames: number;
  /** How far the stack has risen, in sixteenths of a row, and the progress towards the next sixteenth. */
  lift: number;
  liftClock: number;
  rowsRisen: number;
  raising: boolean;
  stop: number;
  shake: number;
  /** The frames for which the stack may stay at the top before it loses. */
  health: number;
  /** The last link of the running chain, or 0. */
  chain: number;
  clearing: boolean;
  /** Whether a panel is clearing, hovering or falling, or a block is breaking or falling. */
  busy: boolean;
  /** Whether nothing can move or match, so that `step` may skip the cells. */
  settled: boolean;
  /** Whether the player has lost the match, and not just a round. */
  lost: boolean;
  score: number;
  cleared: number;
  bestChain: number;
  bestCombo: number;
  blocksSent: number;
}

/** A stack as plain data, which survives JSON. */
export type Snapshot = Readonly<Omit<Stack, "cells" | "blocks">> & {
  readonly cells: readonly number[];
  readonly blocks: readonly Readonly<Block>[];
};

/** Callbacks for what happens during a step. Sounds, animations and the match's events come from them. */
export interface StepListener {
  swapped?(): void;
  matched?(size: number, link: number, topLeft: number): void;
  popped?(rank: number): void;
  chainEnded?(length: number): void;
  landed?(block: Readonly<Block>): void;
  toppedOut?(): void;
  wonRound?(round: number): void;
}

const START_ROWS = 7;
const START_GAPS = 12;
const START_CURSOR = 4 * COLUMNS + 2;

export function emptyStack(level: number, seed: Seed, rises: boolean): Stack {
  const { colours, health } = levelOf(level);
  return {
    level,
    rises,
    cells: new Int32Array(CELLS),
    blocks: [],
    outbox: [],
    inbox: [],
    rows: nextRow({ row: [], stream: streamOf(seed, "rows") }, colours),
    freed: { row: [], stream: streamOf(seed, "freed") },
    drops: Array<number>(COLUMNS + 1).fill(0),
    frame: 0,
    start: 0,
    cursor: START_CURSOR,
    held: 0,
    direction: 0,
    directionFrames: 0,
    lift: 0,
    liftClock: 0,
    rowsRisen: 0,
    raising: false,
    stop: 0,
    shake: 0,
    health,
    chain: 0,
    clearing: false,
    busy: false,
    settled: false,
    lost: false,
    score: 0,
    cleared: 0,
    bestChain: 0,
    bestCombo: 0,
    blocksSent: 0,
  };
}

/** Moves every cell up, to let the dimmed row in. */
export function pushRow(stack: Stack): void {
  stack.cells.copyWithin(COLUMNS, 0).set(stack.rows.row);
  for (const block of stack.blocks) block.row++;
  stack.rows = nextRow(stack.rows, levelOf(stack.level).colours);
  stack.settled = false;
}

export function startStack(level: number, seed: Seed): Stack {
  const stack = emptyStack(level, seed, true);
  for (let row = 0; row < START_ROWS; row++) pushRow(stack);
  const chance = new Chance(streamOf(seed, "gaps"));
  for (let gaps = 0; gaps < START_GAPS; ) {
    const column = chance.below(COLUMNS);
    const top = stack.cells.findLastIndex((cell, index) => cell !== EMPTY && index % COLUMNS === column);
    if (top < 0) continue;
    stack.cells[top] = EMPTY;
    gaps++;
  }
  return stack;
}

export function snapshot(stack: Stack): Snapshot {
  return { ...stack, cells: Array.from(stack.cells), blocks: stack.blocks.map((block) => ({ ...block })) };
}

export function copy(stack: Stack): Stack {
  return { ...stack, cells: stack.cells.slice(), blocks: stack.blocks.map((block) => ({ ...block })) };
}

export function restore(saved: Snapshot): Stack {
  return { ...saved, cells: new Int32Array(saved.cells), blocks: saved.blocks.map((block) => ({ ...block })) };
}

/** Whether anything is in this row or above it. */
export function reaches({ cells }: Stack, row: number): boolean {
  for (let index = row * COLUMNS; index < CELLS; index++) if (colourOf(cells[index] ?? EMPTY) !== EMPTY) return true;
  return false;
}

/** Whether the stack reaches the top row. A garbage block that is only falling past does not count. */
export function isAtTop(stack: Stack): boolean {
  for (let index = TOP_ROW * COLUMNS; index < CELLS; index++) {
    const colour = colourOf(stack.cells[index] ?? EMPTY);
    if (colour !== EMPTY && colour !== BLOCK) return true;
  }
  for (const { falling, row, height } of stack.blocks) if (!falling && row + height > TOP_ROW) return true;
  return false;
}

export function isOver({ lost, frame, limit, trial }: Pick<Stack, "lost" | "frame" | "limit" | "trial">): boolean {
  return lost || frame === limit || trial?.verdict === "solved";
}

/** The frames played in this round, since its countdown ended. */
export function framesPlayed({ frame, start }: Pick<Stack, "frame" | "start">): number {
  return Math.max(0, frame - start - COUNTDOWN);
}

export function speedOf(stack: Pick<Stack, "frame" | "start" | "level" | "trial">): number {
  return levelOf(stack.level).speed + (stack.trial ? 0 : Math.floor(framesPlayed(stack) / SPEED_UP_EVERY));
}
