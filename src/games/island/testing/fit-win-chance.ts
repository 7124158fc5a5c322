// Fits the review's chance of winning: a logistic regression on matches between experts, with random options. Arguments:
// the file of coefficients to update, the rule set, and the number of matches.

import { readFileSync, writeFileSync } from "node:fs";
import { Chance, seedFromText, streamOf } from "../../../kernel/random.ts";
import bots from "../bots/index.ts";
import { chanceAt } from "../bots/learned-evaluation.ts";
import { termsOf } from "../bots/win-chance.ts";
import { LEVELS } from "../rules/cards/decks.ts";
import { playBotMatch } from "./bot-match.ts";

const [file, rules, matches] = process.argv.slice(2);
/** The positions of one match are much alike, so only this share of them is kept. */
const SAMPLED = 0.1;
const NEWTON_STEPS = 12;

const chance = new Chance(streamOf(seedFromText("win chance"), "training"));
const RANDOM_OPTIONS = {
  cards: () => ({ rules, level: chance.pick(LEVELS) }),
  keys: () => ({
    floods: chance.pick([1, 2, 3, 3]),
    chance: chance.pick([25, 50, 75, 75, 100]),
    keys: chance.pick([1, 1, 1, 2, 3, 4]),
    strict: chance.happens(0.2),
  }),
};
const examples = [];
for (let match = 0; match < Number(matches); match++) {
  const options = RANDOM_OPTIONS[rules]();
  const sampled = [];
  const { ending } = playBotMatch(bots.expert, options, chance.pick([2, 3, 4]), `fit ${match}`, ({ position }) => {
    if (chance.happens(SAMPLED)) sampled.push(termsOf(position));
  });
  for (const terms of sampled) examples.push({ terms, won: Number(ending.reason === "escaped") });
}

/** Solves linear equations by Gauss-Jordan elimination. Each row ends with its right-hand side. */
function solve(rows) {
  for (const [index, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[index] / pivot[index];
      for (const column of row.keys()) row[column] -= factor * pivot[column];
    }
  }
  return rows.map((row, index) => row.at(-1) / row[index]);
}

let coefficients = examples[0].terms.map(() => 0);
for (let step = 0; step < NEWTON_STEPS; step++) {
  const rows = coefficients.map(() => Array(coefficients.length + 1).fill(0));
  for (const { terms, won } of examples) {
    const predicted = chanceAt(terms.reduce((sum, term, index) => sum + term * coefficients[index], 0));
    const columns = [...terms.map((term) => term * predicted * (1 - predicted)), won - predicted];
    for (const [index, row] of rows.entries())
      for (const column of row.keys()) row[column] += terms[index] * columns[column];
  }
  coefficients = solve(rows).map((change, index) => coefficients[index] + change);
}
const rounded = coefficients.map((coefficient) => Number(coefficient.toPrecision(3)));
writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), [rules]: rounded }));
