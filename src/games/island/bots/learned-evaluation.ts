// The expert's evaluation under the Cards rules: the hand-written cost, corrected by a network that learned from self-play.

import type { Position } from "../rules/cards/state.ts";
import { evaluate, WON } from "./evaluate.ts";
import { Inputs, writeInputs } from "./features.ts";
import { Network } from "./network.ts";
import type { SearchContext } from "./search-context.ts";

/** The cost that divides the odds of winning by e. */
const COST_PER_LOG_ODDS = 200;
/** The hand-written cost that stands for even odds, before the network's correction. */
const EVEN_ODDS_COST = 500;
/** A file holds a network's weights as whole numbers, in this many parts of 1. */
export const WEIGHT_SCALE = 256;

export interface Evaluation {
  /** What `evaluate` gives. */
  readonly heuristicCost: number;
  /** The logarithm of the team's odds of winning. It is infinite once the match is won. */
  readonly logOdds: number;
}

export function networkOf(stored: readonly number[]): Network {
  return new Network(Float32Array.from(stored, (weight) => weight / WEIGHT_SCALE));
}

export function logOddsOf(heuristicCost: number, correction: number): number {
  return (EVEN_ODDS_COST - heuristicCost) / COST_PER_LOG_ODDS + correction;
}

export function chanceAt(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The inputs of the last position that was evaluated, which training reads. */
export const lastInputs = new Inputs();

/** The context's position must be one of the Cards rules. */
export function evaluateWith(network: Network, context: SearchContext): Evaluation {
  const heuristicCost = evaluate(context);
  if (heuristicCost === WON) return { heuristicCost, logOdds: Number.POSITIVE_INFINITY };
  writeInputs(lastInputs, context, context.position as Position, heuristicCost);
  return { heuristicCost, logOdds: logOddsOf(heuristicCost, network.run(lastInputs)) };
}

/**
 * The cost by which a bot compares its choices. It counts the hand-written cost a second time, which steadies them while
 * the network learns. A win's cost is finite, so that the shortest way to one is still preferred.
 */
export function costOf({ heuristicCost, logOdds }: Evaluation): number {
  return heuristicCost === WON ? 100 * WON : heuristicCost - COST_PER_LOG_ODDS * logOdds;
}
