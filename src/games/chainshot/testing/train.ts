// Trains the Chain Shot solver's network by temporal-difference learning, on the beam search's own games on random
// boards. Arguments: the weights file to resume from and to write, the beam's width, the number of games, and the first
// and last learning rates.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { beamSearch } from "../bots/beam.ts";
import { codeOf, lengthFor, SAVED, writeBoard } from "../bots/bit-board.ts";
import { countFeature, FEATURES_PER_TILE, heightFeature, listTileFeatures } from "../bots/features.ts";
import {
  FIRST_BOARD_WEIGHT,
  FIRST_OUTPUT_WEIGHT,
  fullnessOf,
  Network,
  OUTPUT_POINTS,
  SAVED_SHARE,
  savedPotentialOf,
  UNITS,
  WEIGHT_SCALE,
  WEIGHTS,
} from "../bots/network.ts";
import { SUMS } from "../bots/sums-cache.ts";
import { dealRandom } from "../rules/deal.ts";
import { COLOUR_COUNTS, SIZES } from "../rules/options.ts";
import { countColours, groupAt, MAX_SIDE, pointsFor, tileAt, without } from "../rules/position.ts";

const [file, ...numbers] = process.argv.slice(2);
const [width, games, firstRate, lastRate] = numbers.map(Number);
/**
 * The λ of TD(λ): the share of a board's target that comes from what really followed, rather than from the next board's
 * estimate.
 */
const LAMBDA = 0.7;
/** The training penalty for each tile left at the end. The real bonus for clearing comes too seldom to learn from. */
const TRAINING_PENALTY = 60;
/** Larger errors count as this many outputs, so that the huge scores of three colours do not drown the rest. */
const MAX_ERROR = 6;
const GAMES_PER_UPDATE = 8;
const REPORT_EVERY = Math.ceil(games / 10);

const chance = new Chance(streamOf(seedFromText(numbers.join()), "training"));
const firstWeight = (_, at) => (chance.below(201) - 100) / (at < FIRST_OUTPUT_WEIGHT ? 20_000 : 1000);
const weights = existsSync(file)
  ? Float32Array.from(JSON.parse(readFileSync(file, "utf8")), (stored) => stored / WEIGHT_SCALE)
  : Float32Array.from({ length: WEIGHTS }, firstWeight);
const [gradient, means, squares] = Array.from({ length: 3 }, () => new Float32Array(WEIGHTS));

const features = new Int32Array(FEATURES_PER_TILE * MAX_SIDE ** 2);
const rounded = () => new Int32Array(weights.map((weight) => Math.round(WEIGHT_SCALE * weight)));
const CACHE_BITS = 13;
let network = new Network(rounded(), CACHE_BITS);

/** Adds to the gradient what moves this board's estimate towards `target`, and returns the estimate. */
function learnBoard({ position, counts }, saved, target) {
  const board = new Int32Array(lengthFor(position.length));
  writeBoard(position, saved, board);
  const boardFeatures = [];
  let tiles = 0;
  for (let column = 1; column <= position.length; column++) {
    tiles += listTileFeatures(board, column, features.subarray(FEATURES_PER_TILE * tiles));
    boardFeatures.push(heightFeature(board, column));
  }
  for (const [colour, count] of counts.entries())
    if (count > 0 || codeOf(colour, saved) === SAVED) boardFeatures.push(countFeature(codeOf(colour, saved), count));
  const scales = [1, fullnessOf(tiles), savedPotentialOf(counts[saved])];
  const scaled = (at) => weights[at] + weights[at + 1] * scales[1] + weights[at + 2] * scales[2];

  const totals = [...network.activate(features, 0, tiles)].map((total) => total / WEIGHT_SCALE);
  let output = 0;
  for (let unit = 0; unit < UNITS; unit++) output += totals[unit] * scaled(FIRST_OUTPUT_WEIGHT + SUMS * unit);
  for (const feature of boardFeatures) output += scaled(FIRST_BOARD_WEIGHT + SUMS * feature);
  const estimate = OUTPUT_POINTS * output + SAVED_SHARE * pointsFor(counts[saved]);

  const error = Math.max(-MAX_ERROR, Math.min(MAX_ERROR, (target - estimate) / OUTPUT_POINTS));
  for (let sum = 0; sum < SUMS; sum++) {
    for (const feature of boardFeatures) gradient[FIRST_BOARD_WEIGHT + SUMS * feature + sum] += error * scales[sum];
    for (let unit = 0; unit < UNITS; unit++)
      gradient[FIRST_OUTPUT_WEIGHT + SUMS * unit + sum] += error * scales[sum] * totals[unit];
  }
  const shares = totals.map((_, unit) => error * scaled(FIRST_OUTPUT_WEIGHT + SUMS * unit));
  for (let tile = 0; tile < tiles; tile++) {
    const units = network.activate(features, tile, tile + 1);
    for (let unit = 0; unit < UNITS; unit++) {
      if (units[unit] === 0) continue;
      for (let at = FEATURES_PER_TILE * tile; at < FEATURES_PER_TILE * (tile + 1); at++)
        gradient[UNITS * features[at] + unit] += shares[unit];
    }
  }
  return estimate;
}

function learnGame(start, saved, moves) {
  let [position, counts] = [start, countColours(start)];
  const turns = moves.map((move) => {
    const group = groupAt(position, move);
    const turn = { position, counts, points: pointsFor(group.length) };
    const { colour } = tileAt(position, move);
    counts = counts.with(colour, counts[colour] - group.length);
    position = without(position, group);
    return turn;
  });
  let ahead = -TRAINING_PENALTY * position.flat().length;
  learnBoard({ position, counts }, saved, ahead);
  for (const turn of turns.toReversed()) {
    const target = turn.points + ahead;
    ahead = LAMBDA * target + (1 - LAMBDA) * learnBoard(turn, saved, target);
  }
}

/** One update by the Adam optimiser. An output weight is shared by every tile, so it moves more slowly. */
function applyGradient(rate, update) {
  const correction = 1 / (1 - 0.998 ** update);
  for (let at = 0; at < WEIGHTS; at++) {
    means[at] += 0.1 * (gradient[at] - means[at]);
    squares[at] += 0.002 * (gradient[at] ** 2 - squares[at]);
    const speed = at < FIRST_OUTPUT_WEIGHT ? 1 : at < FIRST_BOARD_WEIGHT ? 0.1 : 2;
    weights[at] += (speed * rate * means[at]) / (Math.sqrt(squares[at] * correction) + 0.02);
  }
  gradient.fill(0);
  network = new Network(rounded(), CACHE_BITS);
}

/** Most boards are standard ones. The saved colour is the commonest, or now and then the next, as in the solver. */
function deal() {
  const [size, colours] = chance.below(8) > 0 ? [15, 5] : [chance.pick(SIZES), chance.pick(COLOUR_COUNTS)];
  const position = dealRandom({ width: size, height: size, colours }, chance);
  const counts = countColours(position);
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  return { position, saved: ranked[Number(chance.below(4) === 0)] };
}

let total = 0;
for (let game = 1; game <= games; game++) {
  const { position, saved } = deal();
  const evaluation = { network, savedBias: 0.2, noise: 0, salt: 0 };
  const { promising } = beamSearch(position, { width, saved, leftOverCost: TRAINING_PENALTY, ...evaluation });
  learnGame(position, saved, promising.moves);
  total += promising.merit;
  const update = game / GAMES_PER_UPDATE;
  const warmUp = Math.min(1, update / 200);
  if (Number.isInteger(update)) applyGradient(warmUp * firstRate * (lastRate / firstRate) ** (game / games), update);
  if (game % REPORT_EVERY !== 0) continue;
  console.log(`${game} games: ${Math.round(total / REPORT_EVERY)} points, less the cost of the tiles left`);
  writeFileSync(file, JSON.stringify([...rounded()]));
  total = 0;
}
