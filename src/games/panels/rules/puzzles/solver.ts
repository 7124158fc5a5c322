// The puzzle solver. It first searches swaps made on a still board, and then swaps timed while panels move.

import type { Stack } from "../engine/stack.ts";
import { coordinatesOf } from "./coordinates.ts";
import { type Puzzle, startPuzzle } from "./puzzle.ts";
import { searchStillSwaps } from "./still-search.ts";
import { searchEveryFrame, searchKeyFrames } from "./timed-search.ts";

/** The budget of the search on still boards, in steps of the engine, so that the answer is the same on any machine. */
const BUDGET = 10_000_000;
/** The parts of that budget that the timed searches get on top of it. Their steps cost more. */
const KEY_FRAMES_SHARE = 0.3;
const EVERY_FRAME_SHARE = 0.1;

export interface Solution {
  /** The left cell of each swap. Absent when no solution was found. */
  readonly swaps?: readonly number[];
  /** The frame of play of each swap, when timing matters. When absent, each swap is made once the board is still. */
  readonly frames?: readonly number[];
  /** Whether the search stopped without a solution although there may be one. */
  readonly gaveUp: boolean;
}

/**
 * Finds a way to finish a puzzle from this board, with the swaps that are left. It prefers one that needs no timing.
 */
export function solve(stack: Stack, budget = BUDGET): Solution {
  const still = searchStillSwaps(stack, budget);
  if (still) return { swaps: still, gaveUp: false };
  let timed = searchKeyFrames(stack, budget * KEY_FRAMES_SHARE);
  // The search of every frame is slower, so it runs only if the search of key frames ran to its end.
  if (timed.exhausted) timed = searchEveryFrame(stack, budget * EVERY_FRAME_SHARE);
  const { swaps, exhausted } = timed;
  if (swaps) return { swaps: swaps.map(({ cell }) => cell), frames: swaps.map(({ frame }) => frame), gaveUp: false };
  // The stack of a `clear` puzzle rises, and no search tries what the new rows allow.
  return { gaveUp: !exhausted || (stack.trial?.goal.type === "clear" && stack.trial.verdict === "open") };
}

/** Solves a puzzle from its start. Each swap is `[row from the bottom, left column]`, both from 1. */
export function solvePuzzle(puzzle: Puzzle): { swaps: [number, number][] | null; gaveUp: boolean; frames?: number[] } {
  const { swaps, frames, gaveUp } = solve(startPuzzle(puzzle));
  return { swaps: swaps?.map(coordinatesOf) ?? null, gaveUp, ...(frames && { frames: [...frames] }) };
}
