// The web worker that runs the puzzle solver for a hint.

import { expose } from "comlink";
import { restore, type Snapshot } from "../../rules/engine/stack.ts";
import { type Solution, solve } from "../../rules/puzzles/solver.ts";

/** The solver's budget in steps of the engine, which takes a few seconds. */
const BUDGET = 3_000_000;

const solveFrom = (stack: Snapshot): Solution => solve(restore(stack), BUDGET);

export type Solver = typeof solveFrom;

expose(solveFrom);
