// Times SameGame's puzzle solver on the built-in puzzles, on random boards, and on the file that PUZZLES names.

import { readFileSync } from "node:fs";
import { findMatches } from "../src/games/panels/rules/engine/matches.ts";
import { BUILT_IN_SETS } from "../src/games/panels/rules/puzzles/built-in.ts";
import { parsePuzzleFile } from "../src/games/panels/rules/puzzles/file.ts";
import { startPuzzle } from "../src/games/panels/rules/puzzles/puzzle.ts";
import { solve } from "../src/games/panels/rules/puzzles/solver.ts";
import { Chance, seedFromText, streamOf } from "../src/kernel/random.ts";
import { round } from "./statistics.ts";

function measure(what, puzzles) {
  const runs = puzzles.map((puzzle) => {
    const before = process.cpuUsage();
    const solution = solve(startPuzzle(puzzle));
    const { user, system } = process.cpuUsage(before);
    return { ...solution, seconds: (user + system) / 1e6 };
  });
  const times = runs.map(({ seconds }) => seconds);
  const [solved, gaveUp] = ["swaps", "gaveUp"].map((field) => runs.filter((run) => run[field]).length);
  const total = round(times.reduce((sum, time) => sum + time));
  console.log(
    `${what}: ${solved} of ${runs.length} solved, ${gaveUp} given up, ${total} s, slowest ${round(Math.max(...times))} s`,
  );
}

/** Returns puzzles of thirty shuffled panels. They have no solution, so the whole search is run. */
function shuffled(count, colours) {
  const chance = new Chance(streamOf(seedFromText("bench"), "puzzles"));
  const draw = () => ({
    type: "moves",
    moves: 5,
    stack: chance.shuffle([...colours.repeat(30 / colours.length)]).join(""),
  });
  return Array.from({ length: 200 * count }, draw)
    .filter((puzzle) => !findMatches(startPuzzle(puzzle).cells))
    .slice(0, count);
}

const puzzlesOf = (sets) => sets.flatMap((set) => set.puzzles);

measure("The game's own", puzzlesOf(BUILT_IN_SETS));
measure("Five swaps, 30 panels of five colours", shuffled(4, "12345"));
measure("…of three colours", shuffled(2, "123"));
const { PUZZLES: path } = process.env;
if (path) measure(path, puzzlesOf(parsePuzzleFile(readFileSync(path)).value));
