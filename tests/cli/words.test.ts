// Tests of the `quadrille words` commands, which solve boards and check dice files and word lists.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { COMMAND, expectError, json, output, quadrille, scratchFolder } from "./testing/command.ts";

const folder = scratchFolder();

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const list = file("list.txt", "été quite tie it");

test("solve lists each word with its points and its path", () => {
  expect(json("words", "solve", "QIT", "XXE", "XXX", "--lang", "en", "--dictionary", list)).toEqual({
    complete: true,
    notices: [],
    points: 6,
    words: [
      { word: "QUITE", spelling: "quite", points: 4, path: [0, 1, 2, 5] },
      { word: "TIE", spelling: "tie", points: 2, path: [2, 1, 5] },
    ],
  });
  expectError(quadrille(["words", "solve", "ABCD"]), 2, "not 4");
});

test("score answers in order, up to a line that is no board", () => {
  const args = [COMMAND, "words", "score", "--dictionary", list, "--points", "standard"];
  const input = "ETE/XXX/XXX\r\n\r\nxxxxxxxxx\r\nabc\r\n";
  expect(spawnSync(process.execPath, args, { input, encoding: "utf8" })).toMatchObject({
    status: 1,
    stdout: "ETE/XXX/XXX 1 1\nxxxxxxxxx 0 0\n",
    stderr: expect.stringContaining("Standard input: Line 4: "),
  });
});

test("dice and dictionary say how a file is read", () => {
  expect(output("words", "dictionary", list)).toMatch(/^Playable words: 3\nEntries skipped: 1 \(it\)\nFirst words: /);
  expect(output("words", "dictionary", file("stems.dic", "2\nchat/S.\nniño/S."))).toMatch(
    /endings are not added.*\nÑ is played as N/,
  );
  expect(json("words", "dice", file("dice.txt", "a;b;c;d;e;qu\n".repeat(9))).dice[8].join("")).toBe("ABCDEQu");
  expectError(quadrille(["words", "dice", file("values.txt", "A;1;27")]), 1, "values.txt: Line 1: this is a table");
});

test("on a board with an Ñ, it is a letter of its own", () => {
  const spanish = file("spanish.txt", "año\nano\n");
  const wordsOn = (board) => json("words", "solve", board, "--dictionary", spanish).words.map(({ word }) => word);
  expect(["AÑO/XXX/XXX", "ANO/XXX/XXX", "AÑO/XNX/XXX"].map(wordsOn)).toEqual([["AÑO"], ["ANO"], ["ANO", "AÑO"]]);
});

test("solve ends on dice that are all alike", () => {
  const solved = json("words", "solve", "A".repeat(36), "--dictionary", file("a.txt", "A".repeat(12)));
  expect(solved).toMatchObject({ complete: true, words: [{ word: "A".repeat(12) }] });
});
