// Trains the Chain Shot solver's evaluation weights by temporal-difference learning, on the beam search's own games on
// random boards. Arguments: the weights file to resume from and to write, the beam's width, the number of games, and
// the first and last learning rates.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { beamSearch } from "../bots/beam.ts";
import { codeOf, lengthFor, SAVED, writeBoard } from "../bots/bit-board.ts";
import { fullnessOf, SAVED_SHARE, SUMS, savedPotentialOf } from "../bots/evaluate.ts";
import { countFeature, FEATURES, listColumnFeatures } from "../bots/features.ts";
import { dealRandom } from "../rules/deal.ts";
import { countColours, groupAt, pointsFor, without } from "../rules/position.ts";

const [file, ...numbers] = process.argv.slice(2);
const [width, games, firstRate, lastRate] = numbers.map(Number);
/**
 * The λ of TD(λ): the share of a board's target that comes from what really followed, rather than from the next board's
 * estimate.
 */
const LAMBDA = 0.85;
/** The training penalty for each tile left at the end. The real bonus for clearing comes too seldom to learn from. */
const LEFT_OVER = 60;
const REPORT_EVERY = Math.ceil(games / 10);

const chance = new Chance(streamOf(seedFromText(numbers.join()), "training"));
const tenths = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : Array(SUMS * FEATURES).fill(0);
const weights = Float64Array.from(tenths, (weight) => weight / 10);
const squares = new Float64Array(weights.length).fill(1e7);
const inTenths = () => new Int32Array(weights.map((weight) => Math.round(10 * weight)));

function featuresOf(position, saved) {
  const board = new Int32Array(lengthFor(position.length));
  const listed = new Int32Array(32);
  writeBoard(position, saved, board);
  const counts = countColours(position);
  const features = [];
  for (let column = 1; column <= position.length; column++) {
    for (let at = listColumnFeatures(board, column, listed) - 1; at >= 0; at--) features.push(listed[at]);
  }
  for (const [colour, count] of counts.entries()) {
    if (count > 0 || codeOf(colour, saved) === SAVED) features.push(countFeature(codeOf(colour, saved), count));
  }
  const scales = [1, fullnessOf(counts.reduce((sum, count) => sum + count)), savedPotentialOf(counts[saved])];
  let estimate = SAVED_SHARE * pointsFor(counts[saved]);
  for (const feature of features)
    for (let sum = 0; sum < SUMS; sum++) estimate += weights[SUMS * feature + sum] * scales[sum];
  return { features, scales, estimate };
}

function learnFrom(start, saved, moves, rate) {
  let position = start;
  const steps = moves.map((move) => {
    const group = groupAt(position, move);
    const step = { ...featuresOf(position, saved), points: pointsFor(group.length) };
    position = without(position, group);
    return step;
  });
  const gradient = new Float64Array(weights.length);
  const last = { ...featuresOf(position, saved), points: 0 };
  let ahead = -LEFT_OVER * position.flat().length;
  for (const step of [last, ...steps.toReversed()]) {
    const target = step.points + ahead;
    for (const feature of step.features) {
      for (let sum = 0; sum < SUMS; sum++)
        gradient[SUMS * feature + sum] += (target - step.estimate) * step.scales[sum];
    }
    ahead = step === last ? target : LAMBDA * target + (1 - LAMBDA) * step.estimate;
  }
  for (let at = 0; at < gradient.length; at++) {
    squares[at] += 0.002 * (gradient[at] ** 2 - squares[at]);
    weights[at] += (rate * gradient[at]) / (Math.sqrt(squares[at]) + 300);
  }
}

let [total, clearings] = [0, 0];
for (let game = 1; game <= games; game++) {
  const position = dealRandom({ width: 15, height: 15, colours: 5 }, chance);
  const counts = countColours(position);
  const saved = counts.indexOf(Math.max(...counts));
  const { score, cleared, moves } = beamSearch(position, {
    width,
    saved,
    weights: inTenths(),
    savedBias: 0.3,
    noise: 0,
    salt: 0,
  }).line;
  learnFrom(position, saved, moves, firstRate * (lastRate / firstRate) ** (game / games));
  total += score;
  clearings += Number(cleared);
  if (game % REPORT_EVERY !== 0) continue;
  console.log(
    `${game} games: ${Math.round(total / REPORT_EVERY)} points, ${Math.round((100 * clearings) / REPORT_EVERY)}% cleared`,
  );
  writeFileSync(file, JSON.stringify([...inTenths()]));
  [total, clearings] = [0, 0];
}
