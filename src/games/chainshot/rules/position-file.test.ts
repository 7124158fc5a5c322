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
  ["with gaps", "R..\nRGG", "R../RGG"],
  ["three digits wide, with no first line", "1 2 3\n1 1 2", "RGB/RRG"],
  ["three digits wide, with one", "3 2 3\n1 2 3\n1 1 2", "RGB/RRG"],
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
])("refuses %j", (text, refusal) => expect(read(text)).toEqual(refusal));
