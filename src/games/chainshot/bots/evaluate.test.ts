// Tests that the evaluation of a move, which is mostly read from caches, is that of the board that it leads to.

import fc from "fast-check";
import { expect, test } from "vitest";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { dealRandom } from "../rules/deal.ts";
import { MAX_COLOURS, MAX_SIDE } from "../rules/position.ts";
import { lengthFor, removeGroup, writeBoard } from "./bit-board.ts";
import { Evaluator } from "./evaluate.ts";
import { FEATURES_PER_TILE, listTileFeatures, TILE_FEATURES } from "./features.ts";
import { GroupFinder } from "./group-finder.ts";
import { Network } from "./network.ts";
import weights from "./weights.json";

const network = new Network(Int32Array.from(weights), 12);
const options = { network, savedBias: 0, noise: 30, salt: 1 };
const sumsOf = ({ base, byFullness, bySavedPotential }) => [base, byFullness, bySavedPotential];
const deals = fc.record({
  width: fc.integer({ min: 1, max: 10 }),
  height: fc.integer({ min: 1, max: MAX_SIDE }),
  colours: fc.integer({ min: 1, max: MAX_COLOURS }),
  seed: fc.string(),
});

function deal(size) {
  const chance = new Chance(streamOf(seedFromText(size.seed), "test"));
  const board = new Int32Array(lengthFor(size.width));
  writeBoard(dealRandom(size, chance), 0, board);
  return { board, chance };
}

test("a move changes the sums by as much as the whole board's change, all through a game", () => {
  const holds = (size) => {
    const { board, chance } = deal(size);
    const evaluator = new Evaluator(options, board, 10);
    const groups = new GroupFinder();
    for (let columns = size.width; ; ) {
      const children = [];
      evaluator.open(columns);
      for (groups.open(board, columns); groups.next(); ) {
        const child = board.slice();
        const left = removeGroup(child, columns, groups);
        evaluator.setToChangeOf(groups);
        evaluator.addColumns(board, 1, columns, 1);
        evaluator.addColumns(child, 1, left, -1);
        expect(sumsOf(evaluator).filter(Boolean)).toEqual([]);
        children.push({ child, left });
      }
      if (children.length === 0) return;
      const { child, left } = chance.pick(children);
      board.set(child);
      columns = left;
    }
  };
  fc.assert(fc.property(deals, holds), { seed: 1, numRuns: 40 });
});

test("each of a tile's features has weights of its own, on boards of any height", () => {
  const holds = (size) => {
    const { board } = deal(size);
    const features = new Int32Array(FEATURES_PER_TILE * MAX_SIDE);
    const tiles = listTileFeatures(board, 1, features);
    for (let tile = 0; tile < tiles; tile++) {
      const own = [...features.subarray(FEATURES_PER_TILE * tile, FEATURES_PER_TILE * (tile + 1))];
      expect([...new Set(own)].sort((a, b) => a - b).filter((one) => one >= 0 && one < TILE_FEATURES)).toEqual(own);
    }
  };
  fc.assert(fc.property(deals, holds), { seed: 1, numRuns: 100 });
});
