// Tests the stats of a Naval Battle match.

import { expect, test } from "vitest";
import { battleOf, fire, THEM } from "../testing/scenario.ts";
import { stats } from "./stats.ts";

test("the stats of a battle, in which a reflected hit is nobody's", () => {
  const theirs = `
    T T . D D D
    S S S . . @`;
  const mine = `
    T T . . . @
    S S S D D D`;
  const battle = fire(battleOf(theirs, { mine }), "bomb A1, sonar E5, F6, B6");
  expect(stats(fire(battle, "F1", THEM))).toEqual({
    shots: [4, 1],
    hits: [3, 0],
    misses: [2, 1],
    accuracy: [60, 0],
    shipsSunk: [0, 1],
    shipsDamaged: [1, 1],
    shipsIntact: [2, 1],
    missiles: [2, 1],
    bombs: [1, 0],
    sonars: [1, 0],
    trapsSprung: [1, 0],
  });
});

test("a search is no miss, and laying a trap is no turn", () => {
  const battle = fire(battleOf("T T \n . b @ :", { size: 7, island: true }), "B2, B3, lay G7, B4");
  expect(stats(battle)).toMatchObject({
    shots: [3, 0],
    misses: [0, 0],
    accuracy: [0, 0],
    itemsFound: [2, 0],
    cellsSearched: [3, 0],
  });
});
