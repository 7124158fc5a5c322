// Trains the expert's network for the Cards rules, by temporal-difference learning on its own matches. Arguments: the
// weights file to resume from and to write, the number of matches, and the first and last learning rates.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import { chanceAt, logOddsOf, networkOf, WEIGHT_SCALE } from "../bots/learned-evaluation.ts";
import { Network } from "../bots/network.ts";
import { LEVELS } from "../rules/cards/decks.ts";
import { SHAPE_NAMES } from "../rules/cards/shapes.ts";
import { Learner, randomNetwork } from "./backpropagation.ts";
import { playTrainingMatch } from "./self-play.ts";

const [file, ...numbers] = process.argv.slice(2);
const [matches, firstRate, lastRate] = numbers.map(Number);
/** The weight of the error that all the lines of a trial share, which is mostly the luck of their draws. */
const SHARED_ERROR = 0.08;
const KEPT_GROUPS = 150_000;
const USES_PER_GROUP = 8;
const GROUPS_PER_STEP = 128;
/** The network that plays is a moving average of the one that learns, since that is less noisy. */
const AVERAGING = 0.004;
const REPORT_EVERY = 1000;

const chance = new Chance(streamOf(seedFromText(numbers.join()), "training"));
const learning = existsSync(file) ? networkOf(JSON.parse(readFileSync(file, "utf8"))) : randomNetwork(chance);
const playing = new Network(learning.weights.slice());
const learner = new Learner(learning);

const errorOf = (example) => chanceAt(logOddsOf(example.heuristicCost, learning.run(example))) - example.target;

const kept = [];
let [seen, usesDue] = [0, 0];
function learnFrom(groups, rate) {
  for (const group of groups) kept[seen++ % KEPT_GROUPS] = group;
  for (usesDue += USES_PER_GROUP * groups.length; usesDue >= GROUPS_PER_STEP; usesDue -= GROUPS_PER_STEP) {
    for (let count = 0; count < GROUPS_PER_STEP; count++) {
      const group = chance.pick(kept);
      const shared = group.reduce((sum, example) => sum + errorOf(example), 0) / group.length;
      for (const example of group) learner.addGradient(example, errorOf(example) - (1 - SHARED_ERROR) * shared);
    }
    learner.step(rate);
    for (let at = 0; at < playing.weights.length; at++)
      playing.weights[at] += AVERAGING * (learning.weights[at] - playing.weights[at]);
  }
}

let results = [];
for (let match = 1; match <= matches; match++) {
  const level = LEVELS[match % LEVELS.length];
  const options = { rules: "cards", level, shape: chance.happens(0.8) ? "standard" : chance.pick(SHAPE_NAMES) };
  const seats = chance.pick([2, 2, 3, 4, 4, 4]);
  const { won, groups } = playTrainingMatch({ network: playing, chance }, options, seats, `${numbers} ${match}`);
  learnFrom(groups, firstRate * (lastRate / firstRate) ** (match / matches));
  results.push({ level, won });
  if (match % REPORT_EVERY !== 0 && match < matches) continue;
  const wins = LEVELS.map((one) => results.filter(({ level, won }) => won && level === one).length);
  const rates = wins.map((count) => Math.round((100 * LEVELS.length * count) / results.length));
  console.log(`${match} matches: ${rates.join(" / ")}% won`);
  writeFileSync(file, JSON.stringify(Array.from(playing.weights, (weight) => Math.round(weight * WEIGHT_SCALE))));
  results = [];
}
