// Feeds damaged input to every parser, which must either accept it or refuse it with a readable message.
// For a longer run: FUZZ_RUNS=20000 FUZZ_SEED=2 npx vitest run fuzz
import { readFileSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { isBackup, parseBackup } from "../src/app/saved/files/backup-format.ts";
import { findGame } from "../src/catalog/games.ts";
import { openRecord } from "../src/catalog/open-record.ts";
import { optionArgument } from "../src/cli/arguments.ts";
import { parsePositionFile } from "../src/games/chainshot/rules/position-file.ts";
import { parsePuzzleFile } from "../src/games/panels/rules/puzzles/file.ts";
import { startPuzzle } from "../src/games/panels/rules/puzzles/puzzle.ts";
import { solve } from "../src/games/panels/rules/puzzles/solver.ts";
import { parseDiceFile } from "../src/games/words/files/dice-file.ts";
import { parseWordFile } from "../src/games/words/files/word-file.ts";
import { parseLexicon } from "../src/games/words/rules/lexicon.ts";
import { parseBoard } from "../src/games/words/rules/tray.ts";
import { DICTIONARIES } from "../src/kernel/dictionary.ts";
import { LANGUAGES } from "../src/kernel/interface-languages.ts";
import { formatRefusal } from "../src/kernel/language.ts";
import { parseRecord } from "../src/kernel/record.ts";
import { parseJsonFile, parseRecordFile } from "../src/kernel/record-file.ts";
import { strictTranslate } from "../src/kernel/testing/strict-translate.ts";
import { commandSchema } from "../src/protocol/messages.ts";
import { parseBindings } from "../src/ui/key-bindings.ts";
import { samples } from "./testing/released-records.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const settings = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: RUNS };

const PIECES = [...'\0\n\r\t ",;/.[]{}=-019éQ\ufeff\u202e😀', "null", "1e999", "__proto__", "\\u", "9".repeat(30)];
const ODD_VALUES = [null, -1, 0, 1, 0.5, 99, 2 ** 53, "", "constructor", "__proto__", [], {}, [[]], true];

/** Generates valid files with a few byte ranges cut out, repeated or replaced. */
function damaged(...good) {
  const insert = fc.oneof(
    fc.constantFrom(...PIECES).map((piece) => Buffer.from(piece)),
    fc.uint8Array({ maxLength: 3 }),
  );
  const edit = fc.tuple(fc.nat(), fc.nat(12), insert, fc.constantFrom(0, 1, 1, 1, 2, 400));
  return fc.tuple(fc.constantFrom(...good), fc.array(edit, { maxLength: 4 })).map(([sample, edits]) =>
    edits.reduce((bytes, [place, cut, piece, times]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), ...Array(times).fill(piece), bytes.subarray(at + cut)]);
    }, Buffer.from(sample)),
  );
}

/** Generates valid JSON with one value changed, which gets past the syntax to the checks behind it. */
function altered(sample) {
  return fc
    .tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 6 }), fc.constantFrom(...ODD_VALUES))
    .map(([path, odd]) => {
      const change = (value, [step, ...rest]) => {
        const keys = typeof value === "object" && value ? Object.keys(value) : [];
        if (step === undefined || keys.length === 0) return odd;
        const key = keys[step % keys.length];
        return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: change(value[key], rest) });
      };
      return change(sample, path);
    });
}

const asFile = (arbitrary) => arbitrary.map((data) => Buffer.from(JSON.stringify(data)));

async function fuzz(game, inputs, parse, runs = RUNS) {
  const texts = async (language) => (game ? (await findGame(game).text(language)).default : {});
  const translators = await Promise.all(
    LANGUAGES.map(async (language) => strictTranslate(language, await texts(language))),
  );
  const outcomes = new Set();
  const property = async (input) => {
    const result = await parse(input);
    outcomes.add(result.ok);
    for (const t of result.ok ? [] : translators)
      expect(formatRefusal(result.error, t)).not.toMatch(/^$|\[object|\{\{\w+\}\}/);
  };
  await fc.assert(fc.asyncProperty(inputs, property), { ...settings, numRuns: runs });
  expect(outcomes, "both good and bad inputs were tried").toEqual(new Set([true, false]));
}

const records = samples.map(({ name, bytes }) => {
  const { entries, ...header } = JSON.parse(bytes);
  return { name, record: { ...header, entries: entries.slice(0, 12) } };
});

test.for(records)("a record like $name", async ({ record }) => {
  const inEntries = altered(record.entries).map((entries) => ({ ...record, entries }));
  const inOptions = altered(record.options).map((options) => ({ ...record, options }));
  const files = fc.oneof(damaged(JSON.stringify(record)), ...[altered(record), inEntries, inOptions].map(asFile));
  await fuzz(record.game, files, (bytes) => {
    const parsed = parseRecordFile(bytes);
    return parsed.ok ? openRecord(parsed.value) : parsed;
  });
});

test("a backup", async () => {
  const whole = JSON.parse(readFileSync("tests/stored/backup-1.json", "utf8"));
  const matches = whole.matches.slice(0, 2).map((match) => ({ ...match, record: { ...match.record, entries: [] } }));
  const backup = { ...whole, matches };
  await fuzz(undefined, fc.oneof(damaged(JSON.stringify(backup)), asFile(altered(backup))), (bytes) => {
    const data = parseJsonFile(bytes);
    if (!data.ok) return data;
    return isBackup(data.value) ? parseBackup(data.value) : parseRecord(data.value);
  });
});

test("dice", () =>
  fuzz("words", damaged("B;A;J;O;Q;M\n".repeat(16), `Dés\n${"HIMNQuU\r\n".repeat(9)}`), parseDiceFile));

test("a word list, and the list that it is packed into", () =>
  fuzz("words", damaged('3\nété mer\r\n4\nCHAT, "œufs"\n', "a"), (bytes) => {
    const list = parseWordFile(bytes);
    if (list.ok) parseLexicon(list.value.packed).find("mer");
    return list;
  }));

test.for(DICTIONARIES)("a board of letters in %s", (language) =>
  fuzz("words", damaged("MERO/DAUJ/OPIG/CLAE", "quab cde fgh", "abcdefghi").map(String), (text) =>
    parseBoard(text, language),
  ),
);

test("a file of puzzles, each of which can then be searched", () => {
  const puzzle = (Stack) => ({ "Puzzle Type": "clear", Moves: 2, Stop: 60, Stack });
  const file = (...Puzzles) => ({ Version: 2, "Puzzle Sets": [{ "Set Name": "Mine", Puzzles }] });
  const good = file(puzzle("[====]{==}00112133"), { "Puzzle Type": "moves", Moves: 1, Stack: "707700" });
  const stacks = fc
    .string({ unit: fc.constantFrom(..."0001239[]{}=="), maxLength: 80 })
    .map((stack) => file(puzzle(stack)));
  return fuzz("panels", fc.oneof(damaged(JSON.stringify(good)), asFile(altered(good)), asFile(stacks)), (bytes) => {
    const sets = parsePuzzleFile(bytes);
    for (const one of sets.ok ? sets.value.flatMap(({ puzzles }) => puzzles) : []) solve(startPuzzle(one), 500);
    return sets;
  });
});

test("a position of Chain Shot, whose rows the rules then take", async () => {
  const { options } = (await findGame("chainshot").rules()).default;
  await fuzz("chainshot", damaged("4 3 3\nRGBB\nRRGB\nGGBR\n", "1 2 3\r\n1 1 2", "R..\nRGG"), (bytes) => {
    const rows = parsePositionFile(bytes);
    if (rows.ok) v.parse(options, { rows: rows.value });
    return rows;
  });
});

test("a player's message is refused, or comes out as printable text", () => {
  const messages = fc.oneof(
    altered({ type: "bot", seat: 1, level: "easy" }),
    damaged("Zoé").map((name) => ({ type: "sit", name: String(name) })),
  );
  const property = (message) => {
    const parsed = v.safeParse(commandSchema, message);
    if (parsed.success) expect(parsed.output.name ?? "").not.toMatch(/\p{Cc}/u);
  };
  fc.assert(fc.property(messages, property), settings);
});

test("stored key bindings always parse to a complete set", () => {
  const property = (stored) =>
    void expect(parseBindings(stored).map(({ code }) => typeof code)).toEqual(Array(12).fill("string"));
  fc.assert(fc.property(altered(parseBindings(undefined)), property), settings);
});

test("an option on the command line is one plain field, or a usage error", () => {
  const property = (text) => {
    if (text.indexOf("=") < 1) expect(() => optionArgument(text)).toThrow(InvalidArgumentError);
    else expect(Object.keys(optionArgument(text))).toHaveLength(1);
  };
  fc.assert(fc.property(damaged("size=8", 'roles=["pilot"]', "=").map(String), property), settings);
});
