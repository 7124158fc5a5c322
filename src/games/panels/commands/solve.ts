import type { Command } from "commander";
import type { Terminal } from "../../terminal.ts";
import { MAX_PUZZLE_FILE_BYTES, parsePuzzleFile } from "../rules/puzzles/file.ts";
import { solvePuzzle } from "../rules/puzzles/solver.ts";

export function addSolveCommand(parent: Command, { read, printJson, printLines, tabulate }: Terminal): void {
  parent
    .command("solve")
    .description("find the shortest solution of each puzzle in a file")
    .argument("<file>", "a puzzle file of Panel Attack")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille panels solve puzzles.json")
    .action(async (path: string, { json }: { readonly json?: boolean }) => {
      const sets = await read(path, MAX_PUZZLE_FILE_BYTES, parsePuzzleFile);
      const puzzles = sets.flatMap((set) =>
        set.puzzles.map((puzzle, index) => ({ set: set.name, number: index + 1, ...solvePuzzle(puzzle) })),
      );
      if (json) return printJson({ puzzles });
      const rows = puzzles.map(({ set, number, swaps, gaveUp }) => {
        const answer = swaps?.map((place) => place.join()).join("  ") ?? (gaveUp ? "gave up" : "no solution");
        return [set, String(number), answer || "none needed"];
      });
      printLines(tabulate([["Set", "Puzzle", "Swaps (row from the bottom, left column)"], ...rows], (at) => at === 1));
    });
}
