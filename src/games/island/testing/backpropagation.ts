// Fits the expert's network to examples, by gradient descent with the Adam optimiser.

import { ARTEFACT_INPUTS, EXPLORER_INPUTS, ISLAND_INPUTS } from "../bots/features.ts";
import {
  ARTEFACT_LAYER,
  applyLayer,
  EXPLORER_LAYER,
  HIDDEN_LAYER,
  Network,
  OUTPUT_LAYER,
  WEIGHT_COUNT,
} from "../bots/network.ts";

const WEIGHT_DECAY = 0.02;

export function randomNetwork(chance) {
  const weights = new Float32Array(WEIGHT_COUNT);
  for (const { start, inputs, units } of [ARTEFACT_LAYER, EXPLORER_LAYER, HIDDEN_LAYER])
    for (let at = units; at < (inputs + 1) * units; at++)
      weights[start + at] = (chance.below(2001) / 1000 - 1) / Math.sqrt(inputs);
  return new Network(weights);
}

export class Learner {
  network;
  #gradient = new Float32Array(WEIGHT_COUNT);
  #mean = new Float32Array(WEIGHT_COUNT);
  #square = new Float32Array(WEIGHT_COUNT);
  #steps = 0;
  #units = new Int32Array(HIDDEN_LAYER.units);
  #errors = new Float32Array(HIDDEN_LAYER.units);
  #pooledErrors = new Float32Array(HIDDEN_LAYER.inputs);
  #outputs = new Float32Array(HIDDEN_LAYER.units);

  constructor(network) {
    this.network = network;
  }

  /** Adds the gradient of one example, on which the network has just run. `error` is the loss's derivative by the output. */
  addGradient({ values, artefacts, explorers }, error) {
    const { weights, pooled, hidden } = this.network;
    const gradient = this.#gradient;
    gradient[OUTPUT_LAYER.start] += error;
    let active = 0;
    for (let unit = 0; unit < hidden.length; unit++) {
      if (hidden[unit] === 0) continue;
      gradient[OUTPUT_LAYER.start + 1 + unit] += error * hidden[unit];
      this.#units[active] = unit;
      this.#errors[active++] = error * weights[OUTPUT_LAYER.start + 1 + unit];
    }
    this.#addLayer(HIDDEN_LAYER, pooled, 0, active);
    for (let input = ISLAND_INPUTS; input < pooled.length; input++) {
      const row = HIDDEN_LAYER.start + (input + 1) * HIDDEN_LAYER.units;
      let sum = 0;
      for (let index = 0; index < active; index++) sum += this.#errors[index] * weights[row + this.#units[index]];
      this.#pooledErrors[input] = sum;
    }
    let from = ISLAND_INPUTS;
    for (let row = 0; row < artefacts; row++, from += ARTEFACT_INPUTS)
      this.#addSharedLayer(ARTEFACT_LAYER, values, from, ISLAND_INPUTS);
    for (let row = 0; row < explorers; row++, from += EXPLORER_INPUTS)
      this.#addSharedLayer(EXPLORER_LAYER, values, from, ISLAND_INPUTS + ARTEFACT_LAYER.units);
  }

  /** Moves the weights against the gradients that were added, and forgets those. */
  step(rate) {
    const { weights } = this.network;
    const [gradient, mean, square] = [this.#gradient, this.#mean, this.#square];
    const correction = Math.sqrt(1 - 0.999 ** ++this.#steps);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      mean[at] += 0.1 * (gradient[at] - mean[at]);
      square[at] += 0.001 * (gradient[at] * gradient[at] - square[at]);
      weights[at] -= rate * ((correction * mean[at]) / (Math.sqrt(square[at]) + 1e-4) + WEIGHT_DECAY * weights[at]);
    }
    gradient.fill(0);
  }

  #addSharedLayer(layer, values, from, pooledAt) {
    applyLayer(this.network.weights, layer, values, from, this.#outputs.fill(0), 0);
    let active = 0;
    for (let unit = 0; unit < layer.units; unit++) {
      if (this.#outputs[unit] === 0) continue;
      this.#units[active] = unit;
      this.#errors[active++] = this.#pooledErrors[pooledAt + unit];
    }
    this.#addLayer(layer, values, from, active);
  }

  /** The first `active` items of `#units` and `#errors` are the layer's units that fired, and their errors. */
  #addLayer({ start, inputs, units }, values, from, active) {
    const gradient = this.#gradient;
    const fired = this.#units;
    const errors = this.#errors;
    for (let input = -1; input < inputs; input++) {
      const value = input < 0 ? 1 : values[from + input];
      if (value === 0) continue;
      const row = start + (input + 1) * units;
      for (let index = 0; index < active; index++) gradient[row + fired[index]] += value * errors[index];
    }
  }
}
