// A small picture of a puzzle's starting board.

import { type ReactNode, useMemo } from "react";
import { COLUMNS, EMPTY, ROWS } from "../../rules/engine/cell.ts";
import { snapshot } from "../../rules/engine/stack.ts";
import { type Puzzle, startPuzzle } from "../../rules/puzzles/puzzle.ts";
import { StaticStack } from "../art.tsx";

const MIN_ROWS = 7;

export function Thumbnail({ puzzle, label }: { readonly puzzle: Puzzle; readonly label: string }): ReactNode {
  const stack = useMemo(() => snapshot(startPuzzle(puzzle)), [puzzle]);
  const rows = Math.ceil((stack.cells.findLastIndex((cell) => cell !== EMPTY) + 1) / COLUMNS);
  return <StaticStack stack={stack} label={label} rows={Math.min(ROWS, Math.max(MIN_ROWS, rows))} />;
}
