// Learns the judge's weights from the beam's own games on random boards, by temporal differences.
// Arguments: the file to go on from and to write, the beam's width, the number of games, the first and the last pace.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { beamSearch } from "../bots/beam.ts";
import { codeOf, lengthFor, SAVED, writeBoard } from "../bots/bit-board.ts";
import { fullnessOf, HOPE, SUMS, stakeOf } from "../bots/judge.ts";
import { countTrait, listColumnTraits, TRAITS } from "../bots/traits.ts";
import { dealAny } from "../rules/deal.ts";
import { countColours, groupAt, pointsFor, without } from "../rules/position.ts";

const [file, ...numbers] = process.argv.slice(2);
const [width, games, firstPace, lastPace] = numbers.map(Number);
/** How much of a board's target is what really followed, and not the next board's guess. */
const LAMBDA = 0.85;
/** What a tile left at the end costs here. The real bonus for clearing comes too seldom to teach anything. */
const LEFT_OVER = 60;
const REPORT_EVERY = Math.ceil(games / 10);

const chance = new Chance(streamOf(seedFromText(numbers.join()), "training"));
const tenths = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : Array(SUMS * TRAITS).fill(0);
const weights = Float64Array.from(tenths, (weight) => weight / 10);
const squares = new Float64Array(weights.length).fill(1e7);
const inTenths = () => new Int32Array(weights.map((weight) => Math.round(10 * weight)));

function describe(position, saved) {
  const board = new Int32Array(lengthFor(position.length));
  const listed = new Int32Array(32);
  writeBoard(position, saved, board);
  const counts = countColours(position);
  const traits = [];
  for (let column = 1; column <= position.length; column++) {
    for (let at = listColumnTraits(board, column, listed) - 1; at >= 0; at--) traits.push(listed[at]);
  }
  for (const [colour, count] of counts.entries()) {
    if (count > 0 || codeOf(colour, saved) === SAVED) traits.push(countTrait(codeOf(colour, saved), count));
  }
  const scales = [1, fullnessOf(counts.reduce((sum, count) => sum + count)), stakeOf(counts[saved])];
  let guess = HOPE * pointsFor(counts[saved]);
  for (const trait of traits) for (let sum = 0; sum < SUMS; sum++) guess += weights[SUMS * trait + sum] * scales[sum];
  return { traits, scales, guess };
}

function learnFrom(start, saved, moves, pace) {
  let position = start;
  const steps = moves.map((move) => {
    const group = groupAt(position, move);
    const step = { ...describe(position, saved), points: pointsFor(group.length) };
    position = without(position, group);
    return step;
  });
  const slopes = new Float64Array(weights.length);
  const last = { ...describe(position, saved), points: 0 };
  let ahead = -LEFT_OVER * position.flat().length;
  for (const step of [last, ...steps.toReversed()]) {
    const target = step.points + ahead;
    for (const trait of step.traits) {
      for (let sum = 0; sum < SUMS; sum++) slopes[SUMS * trait + sum] += (target - step.guess) * step.scales[sum];
    }
    ahead = step === last ? target : LAMBDA * target + (1 - LAMBDA) * step.guess;
  }
  for (let at = 0; at < slopes.length; at++) {
    squares[at] += 0.002 * (slopes[at] ** 2 - squares[at]);
    weights[at] += (pace * slopes[at]) / (Math.sqrt(squares[at]) + 300);
  }
}

let [total, clearings] = [0, 0];
for (let game = 1; game <= games; game++) {
  const position = dealAny({ width: 15, height: 15, colours: 5 }, chance);
  const counts = countColours(position);
  const saved = counts.indexOf(Math.max(...counts));
  const { score, cleared, moves } = beamSearch(position, {
    width,
    saved,
    weights: inTenths(),
    greed: 0.3,
    whim: 0,
    salt: 0,
  }).line;
  learnFrom(position, saved, moves, firstPace * (lastPace / firstPace) ** (game / games));
  total += score;
  clearings += Number(cleared);
  if (game % REPORT_EVERY !== 0) continue;
  console.log(
    `${game} games: ${Math.round(total / REPORT_EVERY)} points, ${Math.round((100 * clearings) / REPORT_EVERY)}% cleared`,
  );
  writeFileSync(file, JSON.stringify([...inTenths()]));
  [total, clearings] = [0, 0];
}
