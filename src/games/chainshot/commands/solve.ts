// The `quadrille chainshot solve` command, which searches for the best score on a position file, on all cores.

import type { Command } from "commander";
import { Chance, randomSeed, seedFromText, streamOf } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import type { SearchJob, Terminal } from "../../commands.ts";
import type { Line } from "../bots/beam.ts";
import { inTime, solve } from "../bots/solver.ts";
import type { Position } from "../rules/position.ts";
import { MAX_POSITION_BYTES, parseRows } from "../rules/rows.ts";
import { startState, statesAlong } from "../rules/state.ts";

const SECONDS = { min: 0.1, max: 86_400, usual: 10 };

interface Problem {
  readonly position: Position;
  readonly seed: string;
}

interface Flags {
  readonly seconds: string;
  readonly seed?: string;
  readonly json?: boolean;
}

/** One thread's share of the search. */
export function search({ problem, thread, ms }: SearchJob<Problem>, report: (line: Line) => void): void {
  const chance = new Chance(streamOf(seedFromText(problem.seed), `solver/${thread}`));
  solve(
    problem.position,
    chance,
    inTime(ms, () => performance.now()),
    report,
  );
}

function formatSolution(position: Position, { score, cleared, moves }: Line, { tabulate }: Terminal): string[] {
  const games = statesAlong(startState(position), moves);
  const left = (at: number): number => must(games[at]).position.flat().length;
  const rows = moves.map(({ row, column }, at) =>
    [at + 1, row + 1, column + 1, left(at) - left(at + 1), games[at + 1]?.score].map(String),
  );
  const ending = cleared ? "the board is cleared" : `tiles left: ${left(moves.length)}`;
  const height = Math.max(...position.map(({ length }) => length));
  return [
    `Board: ${position.length}×${height}; colours: ${new Set(position.flat().map(({ colour }) => colour)).size}.`,
    ...(rows.length > 0
      ? tabulate([["Move", "Row from the bottom", "Column", "Tiles", "Score"], ...rows], () => true)
      : []),
    `Score: ${score}; ${ending}.`,
  ];
}

export function addSolveCommand(parent: Command, terminal: Terminal): void {
  parent
    .command("solve")
    .description("search for the best score on a position, on all cores; Ctrl-C gives the best so far")
    .argument("<file>", "rows from the top, one letter or number a tile; or a game id of Simon Tatham's Same Game")
    .option("--seconds <number>", "how long to search", String(SECONDS.usual))
    .option("--seed <text>", "where the search's chance starts from (default: a fresh one)")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille chainshot solve position.txt --seconds 30")
    .action(async (path: string, { seconds, seed = randomSeed(), json }: Flags) => {
      if (!(Number(seconds) >= SECONDS.min && Number(seconds) <= SECONDS.max))
        throw terminal.usageError(`--seconds takes a number from ${SECONDS.min} to ${SECONDS.max}, not “${seconds}”.`);
      const { parsePositionFile } = await import("../rules/position-file.ts");
      const position = parseRows(await terminal.read(path, MAX_POSITION_BYTES, parsePositionFile));
      const best = await terminal.searchAllCores<Problem, Line>({ position, seed }, Number(seconds) * 1000);
      if (!json) return terminal.printLines(formatSolution(position, best, terminal));
      const moves = best.moves.map(({ row, column }) => [row + 1, column + 1]);
      terminal.printJson({ score: best.score, cleared: best.cleared, moves });
    });
}
