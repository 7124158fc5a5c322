import type { CommonPosition } from "../rules/rule-set.ts";

/** Several times what a match of Keys takes. */
const FLOODS_BEFORE_GIVING_UP = 150;

/** At Keys a team can dry its last tiles for ever and never win. So that the match ends, a bot stops drying at last. */
export function isStalemate({ options, turn }: CommonPosition): boolean {
  return options.rules === "keys" && turn * options.floods > FLOODS_BEFORE_GIVING_UP;
}
