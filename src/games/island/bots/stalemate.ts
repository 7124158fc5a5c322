// Makes sure that a Keys match between bots ends.

import type { CommonPosition } from "../rules/rule-set.ts";

/** Several times as many floods as a normal Keys match has. */
const FLOODS_BEFORE_GIVING_UP = 150;

/**
 * Under Keys a team can dry its last tiles for ever and never win. Once this returns true, bots stop drying, so that
 * the match ends.
 */
export function isStalemate({ options, turn }: CommonPosition): boolean {
  return options.rules === "keys" && turn * options.floods > FLOODS_BEFORE_GIVING_UP;
}
