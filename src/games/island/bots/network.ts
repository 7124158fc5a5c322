// The small neural network with which the expert corrects the hand-written evaluation, under the Cards rules.
//
//   each artefact's inputs ── one shared layer ── summed ─┐
//   each explorer's inputs ── one shared layer ── summed ─┼─ hidden layer ── output
//   the island's inputs ──────────────────────────────────┘
//
// It only adds, multiplies and compares, so every JavaScript engine gives the same result.

import { ARTEFACT_INPUTS, EXPLORER_INPUTS, type Inputs, ISLAND_INPUTS } from "./features.ts";

/** A layer's weights start at `start`: its biases, then a row of `units` weights for each input. */
export interface Layer {
  readonly start: number;
  readonly inputs: number;
  readonly units: number;
}

const endOf = ({ start, inputs, units }: Layer): number => start + (inputs + 1) * units;

export const ARTEFACT_LAYER: Layer = { start: 0, inputs: ARTEFACT_INPUTS, units: 32 };
export const EXPLORER_LAYER: Layer = { start: endOf(ARTEFACT_LAYER), inputs: EXPLORER_INPUTS, units: 16 };
export const HIDDEN_LAYER: Layer = {
  start: endOf(EXPLORER_LAYER),
  inputs: ISLAND_INPUTS + ARTEFACT_LAYER.units + EXPLORER_LAYER.units,
  units: 40,
};
export const OUTPUT_LAYER: Layer = { start: endOf(HIDDEN_LAYER), inputs: HIDDEN_LAYER.units, units: 1 };
export const WEIGHT_COUNT = endOf(OUTPUT_LAYER);

const activeRows = new Int32Array(HIDDEN_LAYER.inputs);
const activeValues = new Float64Array(HIDDEN_LAYER.inputs);

/** Adds a layer's rectified outputs to `outputs`, from index `to`. Its inputs are those of `values` from index `from`. */
export function applyLayer(
  weights: Float32Array,
  { start, inputs, units }: Layer,
  values: Float32Array,
  from: number,
  outputs: Float32Array,
  to: number,
): void {
  // Half the inputs are zero, so they are skipped. Four units at a time stay in the processor's registers.
  let active = 0;
  for (let input = 0; input < inputs; input++) {
    const value = values[from + input] ?? 0;
    activeRows[active] = start + (input + 1) * units;
    activeValues[active] = value;
    if (value !== 0) active++;
  }
  for (let unit = 0; unit < units; unit += 4) {
    let a = weights[start + unit] as number;
    let b = weights[start + unit + 1] as number;
    let c = weights[start + unit + 2] as number;
    let d = weights[start + unit + 3] as number;
    for (let index = 0; index < active; index++) {
      const row = (activeRows[index] as number) + unit;
      const value = activeValues[index] as number;
      a += value * (weights[row] as number);
      b += value * (weights[row + 1] as number);
      c += value * (weights[row + 2] as number);
      d += value * (weights[row + 3] as number);
    }
    const at = to + unit;
    outputs[at] = (outputs[at] ?? 0) + Math.max(0, a);
    outputs[at + 1] = (outputs[at + 1] ?? 0) + Math.max(0, b);
    outputs[at + 2] = (outputs[at + 2] ?? 0) + Math.max(0, c);
    outputs[at + 3] = (outputs[at + 3] ?? 0) + Math.max(0, d);
  }
}

export class Network {
  readonly weights: Float32Array;
  /** The inputs and the outputs of the hidden layer in the last run, which training reads. */
  readonly pooled = new Float32Array(HIDDEN_LAYER.inputs);
  readonly hidden = new Float32Array(HIDDEN_LAYER.units);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  run({ values, artefacts, explorers }: Pick<Inputs, "values" | "artefacts" | "explorers">): number {
    const { weights, pooled, hidden } = this;
    for (let input = 0; input < pooled.length; input++)
      pooled[input] = input < ISLAND_INPUTS ? (values[input] ?? 0) : 0;
    let from = ISLAND_INPUTS;
    for (let row = 0; row < artefacts; row++, from += ARTEFACT_INPUTS)
      applyLayer(weights, ARTEFACT_LAYER, values, from, pooled, ISLAND_INPUTS);
    for (let row = 0; row < explorers; row++, from += EXPLORER_INPUTS)
      applyLayer(weights, EXPLORER_LAYER, values, from, pooled, ISLAND_INPUTS + ARTEFACT_LAYER.units);
    applyLayer(weights, HIDDEN_LAYER, pooled, 0, hidden.fill(0), 0);
    let output = weights[OUTPUT_LAYER.start] ?? 0;
    for (let unit = 0; unit < hidden.length; unit++)
      output += (hidden[unit] ?? 0) * (weights[OUTPUT_LAYER.start + 1 + unit] ?? 0);
    return output;
  }
}
