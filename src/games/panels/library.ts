// The entry `quadrille-games/panels`. What is exported here is promised to every later release.

export { default as bots } from "./bots/index.ts";
export { default as rules, type Panels } from "./rules/index.ts";
export { parsePuzzleFile } from "./rules/puzzles/file.ts";
export type { Puzzle } from "./rules/puzzles/puzzle.ts";
export { solvePuzzle as solve } from "./rules/puzzles/solver.ts";

export const id = "panels";
