// Tests of `quadrille replay`, which prints a recorded match.
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeRecordText } from "../../src/kernel/record.ts";
import { expectError, json, output, quadrille, recordsIn, scratchFolder } from "./testing/command.ts";

const scratch = scratchFolder();
output("arena", "naval", "--bots", "easy,easy", "--games", 1, "--seed", "replay", "--records", scratch);
const [{ path, record }] = recordsIn(scratch);
const text = makeRecordText(record);

let files = 0;
function writeFile(content) {
  const file = join(scratch, `file-${files++}`);
  writeFileSync(file, content);
  return file;
}
const changed = (changes) => makeRecordText({ ...record, ...changes });
const shipsShown = (...args) => json("replay", ...args).view.sides.map(({ ships }) => ships.length);

test("gives the moves and the outcome, which is null before the end", () => {
  const moves = record.entries.length;
  expect(json("replay", path)).toMatchObject({ game: "naval", moves, outcome: { winners: [expect.any(Number)] } });
  expect(json("replay", path, "--at", moves - 1)).toMatchObject({ moves: moves - 1, outcome: null });
  expect(json("replay", path, "--at", 0)).toMatchObject({ moves: 0, outcome: null });
});

test("shows secrets to their seat, and to all once the match is over", () => {
  const unfinished = writeFile(changed({ entries: record.entries.slice(0, 2) }));
  expect(shipsShown(unfinished)).toEqual([0, 0]);
  expect(shipsShown(unfinished, "--seat", 1)).toEqual([0, 5]);
  expect(shipsShown(path, "--at", 2)).toEqual([5, 5]);
  expect(shipsShown(path, "--at", 2, "--seat", 0)).toEqual([5, 0]);
});

test("a seat or a move that the match lacks is a usage error", () => {
  expectError(quadrille(["replay", path, "--seat", 2]), 2, "There is no seat 2");
  expectError(quadrille(["replay", path, "--at", 9999]), 2, "There is no move 9999");
});

test("a name cannot drive the terminal", () => {
  const players = [{ name: "A\x1b[2J\n\u202e\x9bB" }, { name: "<b>$t(name) {{x}}" }];
  const file = writeFile(changed({ players }));
  const [drawn, document] = [output("replay", file), output("replay", file, "--json")];
  expect(drawn).toContain("A\ufffd[2J\ufffd\ufffd\ufffdB, <b>$t(name) {{x}}");
  for (const sign of ["\x1b", "\u202e", "\x9b"]) expect(drawn + document).not.toContain(sign);
  expect(JSON.parse(document).players).toEqual(players);
});

test("reads a record that Notepad saved as Unicode", () => {
  const file = writeFile(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  expect(output("replay", file)).toBe(output("replay", path));
});

test.each([
  ["", "The file is empty."],
  [text.slice(0, 500), "The file is cut short"],
  [changed({ format: 99 }), "It comes from a newer release"],
  [changed({ game: "che\x1bss" }), "This release of Quadrille has no game “che\ufffdss”."],
  [changed({ seed: "x" }), "The field “seed”"],
  [changed({ entries: record.entries.toSpliced(2, 1) }), "Move 3 is illegal. It is not your turn."],
])("bad file %# is refused in one line, even past --at", (content, cause) => {
  const file = writeFile(content);
  expectError(quadrille(["replay", file, "--at", 1]), 1, `${file}: ${cause}`);
});

test("a file that is missing, a folder or too big is refused", () => {
  const big = writeFile("");
  truncateSync(big, 20_000_001);
  expectError(quadrille(["replay", big]), 1, "over the limit of 20 MB");
  expectError(quadrille(["replay", scratch]), 1, "it is a folder");
  expectError(quadrille(["replay", "absent.json"]), 1, "absent.json: Cannot read the file: no such file");
});
