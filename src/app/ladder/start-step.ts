import type { LadderStep } from "../../games/ladder.ts";
import type { Rules } from "../../kernel/game.ts";
import { Chance, randomSeed, seedFromText, streamOf } from "../../kernel/random.ts";
import type { Setup } from "../../kernel/record.ts";
import { startMatch } from "../match/start-match.ts";

/** Starts an attempt at a step, on one of its prepared deals if it has any. */
export function startStep(rules: Rules, { deals }: LadderStep, setup: Setup): void {
  const seed = deals && seedFromText(new Chance(streamOf(randomSeed(), "deal")).pick(deals));
  startMatch(rules, { ...setup, seed });
}
