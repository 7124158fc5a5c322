// The command `quadrille panels solve FILE`, which prints a solution to each puzzle in a file.

import type { Command } from "commander";
import type { Refusal } from "../../../kernel/game.ts";
import type { Terminal } from "../../commands.ts";
import { entriesOf, type PuzzleSet } from "../rules/puzzles/puzzle-set.ts";
import { solvePuzzle } from "../rules/puzzles/solver.ts";

interface Message {
  readonly code: string;
  readonly message: string;
}

interface PuzzleReport extends ReturnType<typeof solvePuzzle> {
  readonly set: string;
  readonly parents?: readonly string[];
  readonly number: number;
  readonly error?: Message;
  readonly warnings?: readonly Message[];
}

function solveSet(set: PuzzleSet, explain: Terminal["explain"]): PuzzleReport[] {
  const messageOf = (refusal: Refusal): Message => ({ code: refusal.code, message: explain(refusal) });
  return entriesOf(set).map(({ number, puzzle, error, warnings }) => ({
    set: set.name,
    ...(set.parents && { parents: set.parents }),
    number,
    // A puzzle that cannot be played counts as given up: nothing shows that its author's board has no solution.
    ...(puzzle ? solvePuzzle(puzzle) : { swaps: null, gaveUp: true }),
    ...(error && { error: messageOf(error) }),
    ...(warnings && { warnings: warnings.map(messageOf) }),
  }));
}

function formatSwaps({ swaps, frames, gaveUp, error }: PuzzleReport): string {
  if (error) return "cannot be played";
  if (!swaps) return gaveUp ? "gave up: there may be a solution" : "no solution";
  const timed = swaps.map((place, index) => (frames ? `${place.join()} at frame ${frames[index]}` : place.join()));
  return timed.join("  ") || "none needed";
}

function formatProblems({ set, number, error, warnings = [] }: PuzzleReport): string[] {
  return error ? [error.message] : warnings.map(({ message }) => `Set “${set}”, puzzle ${number}: ${message}`);
}

export function addSolveCommand(parent: Command, terminal: Terminal): void {
  const { read, explain, printJson, printLines, tabulate } = terminal;
  parent
    .command("solve")
    .description("find the shortest solution of each puzzle in a file")
    .argument("<file>", "a puzzle file of Panel Attack")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille panels solve puzzles.json")
    .action(async (path: string, { json }: { readonly json?: boolean }) => {
      const { MAX_PUZZLE_FILE_BYTES, parsePuzzleFile } = await import("../rules/puzzles/file.ts");
      const sets = await read(path, MAX_PUZZLE_FILE_BYTES, parsePuzzleFile);
      const puzzles = sets.flatMap((set) => solveSet(set, explain));
      if (json) return printJson({ puzzles });
      const rows = puzzles.map((report) => [report.set, String(report.number), formatSwaps(report)]);
      const problems = puzzles.flatMap(formatProblems);
      printLines([
        ...tabulate([["Set", "Puzzle", "Swaps (row from the bottom, left column)"], ...rows], (at) => at === 1),
        ...(problems.length > 0 ? ["", ...problems] : []),
      ]);
    });
}
