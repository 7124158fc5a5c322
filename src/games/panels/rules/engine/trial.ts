import { colourOf, EMPTY, FLAG, INERT } from "./cell.ts";
import { HELD_KEYS, RESTART, SWAP, UNDO } from "./input.ts";
import { restore, type Stack, snapshot, type Trial } from "./stack.ts";
import { canSwap, swap } from "./swap.ts";

const MOST_UNDOS = 40;

const mustGo = (cell: number): boolean => colourOf(cell) !== EMPTY && colourOf(cell) < INERT;

function verdictOf(stack: Stack, { goal, swaps }: Trial): Trial["verdict"] {
  if (goal.type === "clear" && stack.blocks.every((block) => block.breaking > 0)) return "solved";
  if (!stack.settled) return "open";
  if (goal.type !== "clear" && !stack.cells.some(mustGo)) return "solved";
  if (goal.type === "chain" && stack.cleared > 0) return "chain-broken";
  return goal.moves > 0 && swaps >= goal.moves ? "out-of-swaps" : "open";
}

export function judge(stack: Stack, trial: Trial): void {
  if (trial.verdict !== "open") return;
  const verdict = verdictOf(stack, trial);
  if (verdict === "open") return;
  stack.trial = { ...trial, verdict };
  stack.rises = false;
}

/** In a chain puzzle, every match but the first must be a link. */
export function noteMatch(stack: Stack, trial: Trial, matched: readonly number[]): void {
  if (trial.goal.type !== "chain" || stack.cleared === 0) return;
  if (!matched.some((index) => (stack.cells[index] ?? EMPTY) & FLAG))
    stack.trial = { ...trial, verdict: "chain-broken" };
}

/** The board goes back; the clock and the player's hands do not. */
function goBack(stack: Stack, trial: Trial, to: number): void {
  const earlier = trial.past[to];
  if (!earlier) return;
  const { frame, cursor, held, direction, directionFrames } = stack;
  Object.assign(stack, restore(earlier.board), { frame, cursor, held, direction, directionFrames });
  stack.trial = { ...trial, swaps: earlier.swaps, verdict: "open", past: trial.past.slice(0, to) };
}

/** A swap made while panels move is taken back together with the one before. */
function remember(stack: Stack, { past, swaps }: Trial): Trial["past"] {
  if (swaps > 0 && !stack.settled) return past;
  const kept = past.length < MOST_UNDOS ? past : past.toSpliced(1, 1);
  return [...kept, { board: snapshot({ ...stack, trial: undefined }), swaps }];
}

/** One frame's swap, undo or restart in a puzzle. Tells whether it swapped. */
export function playTrial(stack: Stack, trial: Trial, input: number): boolean {
  const { goal, swaps, tried, verdict } = trial;
  const order = input & ~(SWAP | HELD_KEYS);
  if (order === UNDO || order === RESTART) {
    if (verdict !== "solved") goBack(stack, trial, order === UNDO ? trial.past.length - 1 : 0);
    return false;
  }
  const spent = goal.moves > 0 && swaps >= goal.moves;
  if (!(input & SWAP) || verdict !== "open" || spent || !canSwap(stack, stack.cursor)) return false;
  stack.trial = { goal, verdict, swaps: swaps + 1, tried: tried + 1, past: remember(stack, trial) };
  if (swaps === 0) {
    stack.rises = goal.type === "clear";
    stack.stop = goal.stop;
    stack.shake = goal.shake;
  }
  return swap(stack, stack.cursor);
}
