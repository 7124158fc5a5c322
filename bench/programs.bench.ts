// Measures bots that are programs: the moves a second of a random Python bot on one core, and a league of twenty of them.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { round } from "./statistics.ts";

const BOTS = 20;
const RANDOM_BOT = /^```python\n(.*?)^```/ms.exec(readFileSync("docs/bots.md", "utf8"))[1];
const COMMAND = [process.execPath, resolve("dist/node/quadrille.js")];
const folder = mkdtempSync(join(tmpdir(), "quadrille-bench-"));

/** Runs a command, and returns its JSON and the seconds that it took, from its start to its exit. */
function timed([program, ...args]) {
  const start = performance.now();
  const result = JSON.parse(execFileSync(program, [...args, "--seed", "bench", "--json"], { cwd: folder }));
  return { result, seconds: (performance.now() - start) / 1000 };
}

function countProgramMoves(records) {
  return readdirSync(join(folder, records))
    .map((name) => JSON.parse(readFileSync(join(folder, records, name), "utf8")))
    .reduce((sum, { entries, players }) => sum + entries.filter(({ seat }) => players[seat].program).length, 0);
}

mkdirSync(join(folder, "bots"));
for (let bot = 0; bot < BOTS; bot++) writeFileSync(join(folder, `bots/${bot}.py`), RANDOM_BOT);

// `taskset` keeps the bot and the referee on the same core. Only Linux has it.
const oneCore = process.platform === "linux" ? ["taskset", "--cpu-list", "0"] : [];
for (const [game, bots, games] of [
  ["naval", "bots/0.py,easy", 500],
  ["chainshot", "bots/0.py", 500],
  ["panels", "bots/0.py,bots/1.py", 25],
]) {
  const flags = ["--bots", bots, "--games", games, "--threads", 1, "--records", game];
  const { seconds } = timed([...oneCore, ...COMMAND, "arena", game, ...flags]);
  const moves = countProgramMoves(game);
  console.log(
    `${game}, ${bots}: ${moves} moves of the programs in ${round(seconds)} s, ${round(moves / seconds)} a second`,
  );
}

const { result, seconds } = timed([...COMMAND, "league", "naval", "bots", "--games", 10]);
const matches = readdirSync(join(folder, result.files.records)).length;
console.log(
  `A league of ${BOTS} bots, ten games a pair: ${matches} matches in ${round(seconds)} s, ${result.faults.length} faults`,
);
rmSync(folder, { recursive: true });
