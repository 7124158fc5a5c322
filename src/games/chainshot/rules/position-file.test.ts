// Tests the position file parser on each format that it accepts, and on each mistake that it refuses.

import { expect, test } from "vitest";
import { parsePositionFile } from "./position-file.ts";

const read = (text) => {
  const parsed = parsePositionFile(Buffer.from(text));
  return parsed.ok ? parsed.value.join("/") : parsed.error;
};

test.each([
  ["with a first line", "4 2 3\nRGBB\nRRGB\n", "RGBB/RRGB"],
  ["without", "RGBB\nRRGB", "RGBB/RRGB"],
  ["with spaces, tabs and blank lines", "\n4 2 3\n\nR G B B \n r\tr\tg\tb\n\n", "RGBB/RRGB"],
  ["with any line ends", "\ufeff4 2 3\r\nRGBB\rRRGB\r\n", "RGBB/RRGB"],
  ["from a spreadsheet", "4,2,3,\n0,1,2,2\n0,0,1,2", "RGBB/RRGB"],
  ["with quotes and empty rows", '"R";"G"\n;\n"R";"B"\n;', "RG/RB"],
  ["with other letters, which leave ours their colours", "AAR\nRZZ", "GGR/RBB"],
  ["with numbered rows", "1 R R G G\n2 B B Y Y\n3 R R G G", "RRGG/BBYY/RRGG"],
  ["with numbered columns", "0,1,2,3,4,5,6,7\n1,1,2,2,1,1,2,2", "RRGGRRGG"],
  ["with gaps", "R..\nRGG", "R../RGG"],
  ["three digits wide, with no first line", "1 2 3\n1 1 2", "RGB/RRG"],
  ["three digits wide, with one", "3 2 3\n1 2 3\n1 1 2", "RGB/RRG"],
  ["with colours past 9", "1 1 10 10\n2 2 11 11\n", "RRBB/GGYY"],
  ["with only colours past 9, three wide", "10 10 11\n12 11 11", "RRG/BGG"],
  ["with leading zeros", "01 1 02\n1 2 2", "RRG/RGG"],
  ["with digits in blocks", "001 122\n011 220\n100 221\n111 000", "RRGGBB/RGGBBR/GRRBBG/GGGRRR"],
  ["with the height first", "3 4 3\n1 1 2 2\n3 3 2 1\n1 3 3 1\n", "RRGG/BBGR/RBBR"],
  ["with a header of two numbers", "4 3\n1 1 2 2\n3 3 2 1\n1 3 3 1\n", "RRGG/BBGR/RBBR"],
  ["with two numbers, the height first", "2 4\nRGBB\nRRGB", "RGBB/RRGB"],
  ["with a size such as 4x2", "4 × 2\nRGBB\nRRGB", "RGBB/RRGB"],
  ["with the side of a square", "3\n112\n122\n333", "RRG/RGG/BBB"],
  ["with one number a line", "4\n2\n3\n0 1 2 2\n0 0 1 2", "RGBB/RRGB"],
  ["three wide, with the height first and no spaces in the rows", "2 3 3\n123\n112", "RGB/RRG"],
  ["whose top row only looks like a size", "2 3 1\n1 2 3\n1 1 2", "GBR/RGB/RRG"],
  ["under titles and comments", "Problème n° 1\n# best: 12\n4 2 3\nRGBB\nRRGB\n// end", "RGBB/RRGB"],
  ["under a title as long as a row", "Test\nRGBB\nRRGB", "RGBB/RRGB"],
  ["under column names", "A,B,C,D\n0,1,2,2\n0,0,1,2", "RGBB/RRGB"],
  ["with CodinGame's gaps", "-1 -1 -1 -1\n0 -1 -1 1\n0 2 2 1\n", "..../R..G/RBBG"],
  ["from a CodinGame test case", '{"title": {"2": "Test 1"}, "testIn": "0 -1 -1\\n0 1 1"}', "R../RGG"],
  ["as an array of arrays", "[\n [0, 1,\n 2, 2],\n [0, 0, 1, 2]\n]", "RGBB/RRGB"],
  ["as a game id", "4x3c3s2:1,2,2,3,1,1,2,3,3,1,2,2\n", "RGGB/RRGB/BRGG"],
  ["as a short game id with a gap, cut across lines", "Game ID: 2:1,0,\n1,2", "R./RG"],
  ["as a link to a game", "https://example.org/samegame.html#3x2c3s1r%3A1%2C2,2,1,3,3", "RGG/RBB"],
  [
    "as a saved game",
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :9:Same Game\nPARAMS  :7:5x5c3s2\nCPARAMS :7:3x2c3s2\nDESC    :11:1,2,2,1,3,3\nNSTATES :1:1\n",
    "RGG/RBB",
  ],
])("reads a position %s", (_, text, rows) => expect(read(text)).toBe(rows));

test.each([
  ["RGB\nRG\nRGB", { code: "position-row-length", row: 2, tiles: 2, width: 3 }],
  ["RGBB\nRGB\nRGB", { code: "position-row-length", row: 1, tiles: 4, width: 3 }],
  ["4 2 3\nRGBB\nRGBBB", { code: "position-row-length", row: 2, tiles: 5, width: 4 }],
  ["4 3 3\nRGBB\nRGBB", { code: "position-height", rows: 2, height: 3 }],
  ["4 1 2\nRGBB", { code: "position-colours", colours: 3, most: 2 }],
  ["ABCDEFGH", { code: "position-colours", colours: 8, most: 7 }],
  ["1.0,2.0\n1.0,1.0", { code: "position-sign", row: 1, sign: "." }],
  ["RG\nR#", { code: "position-sign", row: 2, sign: "#" }],
  ["RG\nR.", { code: "position-floating", row: 1, column: 2 }],
  ["R".repeat(26), { code: "position-too-big", most: 25 }],
  ["15 15 5", { code: "position-empty" }],
  [" \n", { code: "file-empty" }],
  ["2 3 3\n1 2 3\n1 1 2", { code: "position-header-or-row", line: "2 3 3", asRow: "3x3", asSize: "3x2" }],
  ["2 2\n1 2\n1 2", { code: "position-header-or-row", line: "2 2", asRow: "2x3", asSize: "2x2" }],
  ["3 15 5\n1 2 3\n1 1 2", { code: "position-height", rows: 2, height: 15 }],
  ["3 4\n1 1 2 2\n1 1 2 2", { code: "position-height", rows: 2, height: 3 }],
  ["100 200\n100 200", { code: "position-long-number", row: 1, number: "100" }],
  ["1 1 22\n1 1 2 2\n1 1 2 2", { code: "position-size", line: "1 1 22", width: 4, height: 2 }],
  ["YVOP\nRRG\nRRG", { code: "position-row-length", row: 1, tiles: 4, width: 3 }],
  ["RGXB\nRGB\nRGB", { code: "position-row-length", row: 1, tiles: 4, width: 3 }],
  ["error,1,2,2\n1,1,2,2\n1,1,2,2", { code: "position-row-length", row: 1, tiles: 8, width: 4 }],
  ["#RGB\nRRGB", { code: "position-sign", row: 1, sign: "#" }],
  ["0 -2\n0 1", { code: "position-sign", row: 1, sign: "-" }],
  ["0 1\n0 -1", { code: "position-floating", row: 1, column: 2 }],
  ["3x2c3s2:1,2,2,1,3", { code: "position-tile-count", tiles: 5, width: 3, height: 2, expected: 6 }],
  ["4x2c9s2:1,2,3,4,5,6,7,8", { code: "position-colours", colours: 8, most: 7 }],
  ["2x1c3s2:1,1\n2x1c3s2:2,2", { code: "position-several" }],
  ["15x10c3s2#482913", { code: "position-seed" }],
])("refuses %j", (text, refusal) => expect(read(text)).toEqual(refusal));

test("each of the two headers that an ambiguous first line is offered settles it", () => {
  expect(read("3x2\n1 2 3\n1 1 2")).toBe("RGB/RRG");
  expect(read("3x3\n2 3 3\n1 2 3\n1 1 2")).toBe("GBB/RGB/RRG");
});
