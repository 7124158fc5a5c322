// Tests Chain Shot's rules: removing groups, scoring, undo, and boards that are guaranteed to be clearable.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../../kernel/match.ts";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { dealClearable } from "./deal.ts";
import rules from "./index.ts";
import { COLOUR_COUNTS, SIZES } from "./options.ts";
import { makeRows, parseRows } from "./rows.ts";
import { remove, startState, statesAlong } from "./state.ts";

const stateOf = (diagram) => startState(parseRows(diagram.split("/")));
const diagramOf = ({ position, width, height }) => makeRows(position, width, height).join("/");
const matchOf = (options, seed = "any") =>
  Match.start(rules, { game: "chainshot", options, players: [{ name: "" }], seed: seedFromText(seed) });

test.each([
  ["a pair earns nothing, and tiles fall", "GBYY/RRGB", [0, 0], "..YY/GBGB", 0],
  ["a group turns corners", "RRGG/BRBY/BRRY", [2, 0], "..G./BGY./BBY.", 9],
  ["corners do not join", "RRGG/BBRY", [1, 1], "..GG/BBRY", 0],
  ["empty columns close to the left", "GRBRY/GRRRY", [0, 2], "G.Y../GBY..", 9],
  ["a cleared board earns 1,000", "RR/RR", [0, 0], "../..", 1004],
  ["each colour left costs (n − 2)²", "RRRRRRRR/GBGBGBGY", [1, 0], "......../GBGBGBGY", 36 - 4 - 1 - 1],
])("%s", (_, before, [row, column], after, score) => {
  const { state } = accepted(remove(stateOf(before), { row, column }));
  expect([diagramOf(state), state.score]).toEqual([after, score]);
});

test.each([
  ["lone-tile", 0, 2],
  ["no-tile", 1, 2],
  ["no-tile", 0, 9],
])("refuses %s at row %i, column %i", (code, row, column) => {
  expect(remove(stateOf("G../RRB"), { row, column }).error).toEqual({ code });
});

test("only a cleared board is a win", () => {
  const endOf = (rows) => {
    const match = accepted(matchOf({ rows }));
    accepted(match.play(0, { row: 0, column: 0 }, 0));
    return match.outcome;
  };
  expect(endOf(["RR"])).toEqual({ winners: [0], reason: "cleared" });
  expect(endOf(["RRG"])).toEqual({ winners: [], reason: "stuck" });
});

test("an undo marks the match, in its replay too", () => {
  const match = accepted(matchOf({ rows: ["RRGG"] }));
  accepted(match.play(0, { row: 0, column: 0 }, 0));
  expect(match.header.marks).toEqual([]);
  accepted(match.undo(0, 0));
  expect([diagramOf(match.state), match.header.marks]).toEqual(["RRGG", ["undo"]]);
  expect(accepted(Match.replay(rules, { ...match.record, marks: [] })).header.marks).toEqual(["undo"]);
});

test.each([
  [["RG", "GR"], "position-stuck"],
  [["RR", "G"], "position-row-length"],
  [["RR", ".G"], "position-floating"],
  [[], "position-empty"],
  [["rr"], "bad-option"],
])("a match cannot start on %j", (rows, code) => expect(matchOf({ rows }).error.code).toBe(code));

describe.each(SIZES)("a clearable board of %i", (size) => {
  test.each(COLOUR_COUNTS)("in %i colours is full, and can be cleared", (colours) => {
    const holds = (seed) => {
      const chance = new Chance(streamOf(seedFromText(seed), "tiles"));
      const { position, solution } = dealClearable({ width: size, height: size, colours }, chance);
      expect(position.map(({ length }) => length)).toEqual(Array(size).fill(size));
      expect(statesAlong(startState(position), solution).at(-1).position).toEqual([]);
    };
    fc.assert(fc.property(fc.string(), holds), { seed: 1, numRuns: 8 });
  });
});

test.each([
  [6, 3, "e9eb29bf77e71c34385f3eb09175534a"],
  [10, 4, "2f81219522459d3183f6cc2671c90921"],
  [15, 3, "f159bd30fddcfd5a50e82f7ead0aa12d"],
  [15, 5, "bf32b87b96f5264df2832fa90cf5303c"],
])("released seeds still deal the same clearable boards of %i in %i colours", (size, colours, hash) => {
  const dealFrom = (seed) =>
    dealClearable({ width: size, height: size, colours }, new Chance(streamOf(seedFromText(seed), "tiles")));
  expect(seedFromText(JSON.stringify([..."01234"].map((seed) => dealFrom(seed).position)))).toBe(hash);
});
