// The part of the engine that runs only in puzzles: counts swaps, decides whether the puzzle is solved or failed, and
// handles undo and restart.

import { CHAIN_FLAG, colourOf, EMPTY, ROWS, STONE } from "./cell.ts";
import { HELD_KEYS, RESTART, SWAP, UNDO } from "./input.ts";
import { type Goal, type PuzzleAttempt, restore, type Snapshot, type Stack, snapshot } from "./stack.ts";
import { canSwap, swap } from "./swap.ts";

const MAX_UNDOS = 40;

const mustBeCleared = (cell: number): boolean => colourOf(cell) !== EMPTY && colourOf(cell) < STONE;

/** Whether every block is breaking. One wholly above the visible rows cannot break, so it is ignored once others do. */
function allBlocksBreak({ blocks }: Stack): boolean {
  if (!blocks.every(({ breaking, row }) => breaking > 0 || row >= ROWS)) return false;
  return blocks.length === 0 || blocks.some(({ breaking }) => breaking > 0);
}

function verdictOf(stack: Stack, { goal, swaps }: PuzzleAttempt): PuzzleAttempt["verdict"] {
  if (goal.type === "clear" && allBlocksBreak(stack)) return "solved";
  if (!stack.settled) return "open";
  const severalMatchesButNoChain = stack.bestChain === 0 && stack.cleared > stack.bestCombo;
  if (goal.type === "chain" && severalMatchesButNoChain) return "chain-broken";
  if (goal.type !== "clear" && !stack.cells.some(mustBeCleared)) return "solved";
  if (goal.type === "chain" && stack.cleared > 0) return "chain-broken";
  return goal.moves > 0 && swaps >= goal.moves ? "out-of-swaps" : "open";
}

export function updateVerdict(stack: Stack, attempt: PuzzleAttempt): void {
  if (attempt.verdict !== "open") return;
  const verdict = verdictOf(stack, attempt);
  if (verdict === "open") return;
  stack.trial = { ...attempt, verdict };
  stack.rises = false;
}

/** Fails a chain puzzle on a match that is no link, where the rules ask for `linksOnly`. */
export function failUnlessLink(stack: Stack, attempt: PuzzleAttempt, matched: readonly number[]): void {
  if (!attempt.linksOnly || attempt.goal.type !== "chain" || stack.cleared === 0) return;
  if (!matched.some((index) => (stack.cells[index] ?? EMPTY) & CHAIN_FLAG))
    stack.trial = { ...attempt, verdict: "chain-broken" };
}

function startTimers(stack: Stack, { type, stop, shake }: Goal): void {
  stack.rises = type === "clear";
  stack.stop = stop;
  stack.shake = shake;
}

function unfreeze(stack: Stack, attempt: PuzzleAttempt): void {
  stack.trial = { ...attempt, frozen: false };
  startTimers(stack, attempt.goal);
}

/** Whether the board stays frozen until the player does something. */
export function waitsForPlayer({ trial }: Pick<Stack, "trial">): boolean {
  const timing = trial?.frozen && trial.goal.startTiming;
  return timing === "firstInput" || timing === "firstSwap";
}

/** Starts a frozen board whose countdown, if it had one, is over. */
export function startUnlessWaiting(stack: Stack, attempt: PuzzleAttempt): void {
  if (!waitsForPlayer(stack)) unfreeze(stack, attempt);
}

/** Puts back an earlier board, but keeps the clock, the cursor and the held keys as they are. */
function restoreBoard(stack: Stack, board: Snapshot): void {
  const { frame, start, cursor, held, direction, directionFrames } = stack;
  Object.assign(stack, restore(board), { frame, start, cursor, held, direction, directionFrames });
}

/** Starts the puzzle again as it first started, with its countdown and its cursor. */
function restart(stack: Stack, attempt: PuzzleAttempt, initial: Snapshot): void {
  const { startTiming, cursor = stack.cursor } = attempt.goal;
  restoreBoard(stack, initial);
  stack.cursor = cursor;
  if (startTiming === "countdown") stack.start = stack.frame;
  stack.trial = { ...attempt, swaps: 0, verdict: "open", past: [], frozen: startTiming !== undefined };
}

function undoTo(stack: Stack, attempt: PuzzleAttempt, to: number): void {
  if (to <= 0 && attempt.initial) {
    restart(stack, attempt, attempt.initial);
    return;
  }
  const earlier = attempt.past[to];
  if (!earlier) return;
  restoreBoard(stack, earlier.board);
  stack.trial = { ...attempt, swaps: earlier.swaps, verdict: "open", past: attempt.past.slice(0, to) };
}

/**
 * Returns the undo history with the present board added. A swap made while panels move adds no board, so it is undone
 * together with the swap before.
 */
function pastWithBoard(stack: Stack, { past, swaps, noUndo }: PuzzleAttempt): PuzzleAttempt["past"] {
  if (noUndo || (swaps > 0 && !stack.settled)) return past;
  const kept = past.length < MAX_UNDOS ? past : past.toSpliced(1, 1);
  return [...kept, { board: snapshot({ ...stack, trial: undefined }), swaps }];
}

/** Applies one frame's swap, undo or restart in a puzzle. Returns whether it swapped. */
export function applyPuzzleInput(stack: Stack, attempt: PuzzleAttempt, input: number): boolean {
  const { goal, swaps, tried, verdict } = attempt;
  const command = input & ~(SWAP | HELD_KEYS);
  if (command === UNDO || command === RESTART) {
    if (verdict !== "solved") undoTo(stack, attempt, command === UNDO ? attempt.past.length - 1 : 0);
    return false;
  }
  const spent = goal.moves > 0 && swaps >= goal.moves;
  if (!(input & SWAP) || verdict !== "open" || spent || !canSwap(stack, stack.cursor)) {
    if (attempt.frozen && goal.startTiming === "firstInput" && input !== 0) unfreeze(stack, attempt);
    return false;
  }
  stack.trial = { ...attempt, swaps: swaps + 1, tried: tried + 1, past: pastWithBoard(stack, attempt) };
  if (attempt.frozen) unfreeze(stack, stack.trial);
  else if (swaps === 0 && !goal.startTiming) startTimers(stack, goal);
  return swap(stack, stack.cursor);
}
