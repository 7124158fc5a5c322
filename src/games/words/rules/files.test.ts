import { expect, test } from "vitest";
import { MAX_WORD_FILE_BYTES, parseDiceFile, parseWordFile } from "./files.ts";
import { parseLexicon } from "./lexicon.ts";
import { parseBoard } from "./tray.ts";

const DICE = "ABCDEF GHIJKL MNOPQR STUVWX AAEEIO LMNRST EEEEEE BCDFGH HIMNQU".split(" ").map((die) => [...die]);
const lines = (separator, dice = DICE) => dice.map((die) => die.join(separator)).join("\n");
const CLEAN = lines(";");
const readDice = (text) => parseDiceFile(Buffer.from(text));

test.each([
  ["semicolons", CLEAN, 0],
  ["commas", lines(", "), 0],
  ["tabs", lines("\t"), 0],
  ["spaces", lines(" "), 0],
  ["no separator, in lower case", lines("").toLowerCase(), 0],
  ["quotes", CLEAN.replace(/\w/g, '"$&"'), 0],
  ["trailing separators and empty rows", CLEAN.replaceAll("\n", ";\r;;;\r\r"), 0],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le"), 0],
  ["a title and a header", `Mes dés\nFace 1;Face 2;Face 3;Face 4;Face 5;Face 6\n${CLEAN}`, 2],
  ["a title of six letters", `Grille\n${CLEAN}`, 1],
  ["a title of six letters, and no separator", `Grille\n${lines("")}`, 1],
])("dice with %s", (_, text, skipped) => {
  const dice = DICE.map((die) => die.map((face) => face.toLowerCase()));
  expect(readDice(text)).toEqual({ ok: true, value: { dice, skipped } });
});

test.each(["H;I;M;N;Qu;U", "HIMNQuU", "himnquu"])("the die %s has a face Qu", (die) => {
  expect(readDice(`${lines(";", DICE.slice(1))}\n${die}`).value.dice[8]).toEqual(["h", "i", "m", "n", "qu", "u"]);
});

test.each([
  [`A;B;C;D;E\n${CLEAN}`, { code: "dice-faces", line: 1, faces: 5 }],
  [lines("").slice(1), { code: "dice-faces", line: 1, faces: 5 }],
  [`${CLEAN}\n\nA;B;C;D;E;F;G`, { code: "dice-faces", line: 11, faces: 7 }],
  [CLEAN.replace("H", "4"), { code: "dice-face", line: 2, face: "4" }],
  [`${CLEAN}\nA;B;C;D;E;F`, { code: "dice-count", line: 10, dice: 10 }],
  [`ABCDEF\n${lines("")}`, { code: "dice-count", line: 10, dice: 10 }],
  ["Letter;Points;Count\nA;1;27\nB;3;2", { code: "dice-letter-values", line: 2 }],
])("dice %j are refused", (text, error) => {
  expect(readDice(text)).toEqual({ ok: false, error });
});

test.each([
  ["the original's lengths", "3\nCOQ ÉTÉ\n4\nŒUF\n"],
  ["one a line, and repeats", "œuf\r\nété\r\n\r\nCoq\r\nCOQ\r\n"],
  ["commas, semicolons and quotes", '"coq","e\u0301te\u0301";"œuf"'],
  ["Windows-1252", Buffer.from("coq \xe9t\xe9 \x9cuf", "latin1")],
])("words with %s", (_, text) => {
  const { packed, ...counts } = parseWordFile(Buffer.from(text)).value;
  expect(counts).toEqual({ words: 3, skipped: 0, examples: [] });
  expect(["coq", "ETE", "oeuf", "coqs"].map(parseLexicon(packed).spell)).toEqual(["coq", "été", "œuf", undefined]);
});

test("what cannot be played is counted, and spellings of the same letters are one word", () => {
  const long = "a".repeat(30);
  const { value } = parseWordFile(Buffer.from(`pêche péché ${long} pied-noir l'eau mp3 où`));
  expect(value).toMatchObject({ words: 2, skipped: 4, examples: ["pied-noir", "l'eau", "mp3", "où"] });
  expect(["pêche", "péché", long].map(parseLexicon(value.packed).spell)).toEqual(["pêche", "péché", long]);
});

test.each([
  ["words-none", Buffer.from("a b 12")],
  ["file-not-text", Buffer.from("PK\x03\x04words")],
  ["file-too-big", new Uint8Array(MAX_WORD_FILE_BYTES + 1)],
])("a word list is refused: %s", (code, bytes) => {
  expect(parseWordFile(bytes).error.code).toBe(code);
});

test.each(["ABC/DEQ/GHI", "abc déq ghi", "abcdeqghi", "A B C\nD E Qu\nG H I", "a b c d e q g h i"])(
  "the board %j",
  (text) => {
    expect(parseBoard(text, "en").value.join()).toBe("a,b,c,d,e,qu,g,h,i");
  },
);

test.each([
  ["ABCD", { code: "board-size", letters: 4 }],
  ["ABC/DE/FGHI", { code: "board-row", row: 2, letters: 2, rows: 3 }],
  ["ABC/D3F/GHI", { code: "board-sign", sign: "3" }],
])("the board %j is refused", (text, error) => {
  expect(parseBoard(text, "fr")).toEqual({ ok: false, error });
});
