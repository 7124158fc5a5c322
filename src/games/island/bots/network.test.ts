// Tests the expert's network: that its inputs and weights have the sizes that it expects, and that training's gradient fits it.

import * as v from "valibot";
import { expect, test } from "vitest";
import { Chance, streamOf } from "../../../kernel/random.ts";
import rules from "../rules/index.ts";
import { Learner, randomNetwork } from "../testing/backpropagation.ts";
import { ARTEFACT_INPUTS, EXPLORER_INPUTS, Inputs, ISLAND_INPUTS, writeInputs } from "./features.ts";
import { WEIGHT_COUNT } from "./network.ts";
import weights from "./network-weights.json";
import { createSearchContext } from "./search-context.ts";
import { skillOf } from "./skills.ts";

function inputsOf(seats, taken) {
  const start = rules.start(v.parse(rules.options, { rules: "cards" }), seats, "inputs").position;
  const position = { ...start, island: { ...start.island, taken } };
  const inputs = new Inputs();
  writeInputs(inputs, createSearchContext(position, skillOf("expert", position.options)), position, 500);
  return inputs;
}

test("there is a stored weight for each of the network's", () => expect(weights).toHaveLength(WEIGHT_COUNT));

test.each([
  [2, []],
  [3, ["air"]],
  [4, ["air", "water", "earth", "fire"]],
])("%i explorers who have taken %j fill exactly their rows of inputs", (seats, taken) => {
  const { length, values } = inputsOf(seats, taken);
  expect(length).toBe(ISLAND_INPUTS + (4 - taken.length) * ARTEFACT_INPUTS + seats * EXPLORER_INPUTS);
  expect(values.every(Number.isFinite)).toBe(true);
});

test("a new network learns to tell two positions apart", () => {
  const network = randomNetwork(new Chance(streamOf("network", "test")));
  const learner = new Learner(network);
  const examples = [
    [inputsOf(2, []), -1],
    [inputsOf(3, ["air"]), 2],
  ];
  for (let step = 0; step < 300; step++) {
    for (const [inputs, target] of examples) learner.addGradient(inputs, network.run(inputs) - target);
    learner.step(0.002);
  }
  for (const [inputs, target] of examples) expect(network.run(inputs)).toBeCloseTo(target, 1);
});
