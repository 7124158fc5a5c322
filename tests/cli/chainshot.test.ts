// Tests of `quadrille chainshot solve`, which searches for the best moves on a board from a file.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { dealRandom } from "../../src/games/chainshot/rules/deal.ts";
import { makeRows } from "../../src/games/chainshot/rules/rows.ts";
import { startState, statesAlong } from "../../src/games/chainshot/rules/state.ts";
import { Chance, streamOf } from "../../src/kernel/random.ts";
import { COMMAND, expectError, json, output, quadrille, scratchFolder } from "./testing/command.ts";

const folder = scratchFolder();
const position = dealRandom({ width: 15, height: 15, colours: 5 }, new Chance(streamOf("seed", "tiles")));

function fileOf(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const standard = fileOf("standard.txt", ["15 15 5", ...makeRows(position, 15, 15)].join("\r\n"));

function expectToReplay({ score, cleared, moves }) {
  const end = statesAlong(
    startState(position),
    moves.map(([row, column]) => ({ row: row - 1, column: column - 1 })),
  ).at(-1);
  expect([end.over, end.score, end.position.length === 0]).toEqual([true, score, cleared]);
}

test("a solution replays to the score that it claims", () =>
  expectToReplay(json("chainshot", "solve", standard, "--seconds", 0.5)));

test("a small board is solved outright, however long is allowed", () => {
  const printed = output("chainshot", "solve", fileOf("small.txt", "RGR\nRGR"), "--seconds", 80_000);
  expect(printed).toContain("Board: 3×2; colours: 2.");
  expect(printed).toMatch(/\n +2 +\d +\d +4 +1004\nScore: 1004; the board is cleared\.\n$/);
});

test.each([
  ["colours past 9", "1 1 10 10\n2 2 11 11\n", 4],
  ["CodinGame's gaps", "-1 -1 -1 -1\n0 -1 -1 1\n0 2 2 1\n", 3],
])("a board of pairs with %s is cleared for 1,000", (_, content, pairs) => {
  const { score, moves } = json("chainshot", "solve", fileOf("pairs.txt", content));
  expect([score, moves.length]).toEqual([1000, pairs]);
});

test("a board with no group has its final score, and no move", () => {
  expect(json("chainshot", "solve", fileOf("stuck.txt", "ABA\nBAB"))).toEqual({ score: -2, cleared: false, moves: [] });
});

test.skipIf(process.platform === "win32")("an interrupt gives the best solution so far", async () => {
  // This preloaded script writes to stderr once the command listens for SIGINT.
  const listens = `data:text/javascript,process.on("newListener", (name) => name === "SIGINT" && setImmediate(() => console.error()))`;
  const child = spawn(process.execPath, [
    "--import",
    listens,
    COMMAND,
    "chainshot",
    "solve",
    standard,
    "--seconds",
    "80000",
    "--json",
  ]);
  await once(child.stderr, "data");
  child.kill("SIGINT");
  const [printed, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  expect(status).toBe(0);
  expectToReplay(JSON.parse(printed));
});

test("a bad file or a bad flag gives a one-line error", () => {
  const uneven = fileOf("uneven.txt", "RGB\nRG\nRGB");
  expectError(quadrille(["chainshot", "solve", uneven]), 1, `${uneven}: Row 2 has a length of 2, not 3.`);
  expectError(quadrille(["chainshot", "solve", standard, "--seconds", "soon"]), 2, "--seconds takes a number");
});
