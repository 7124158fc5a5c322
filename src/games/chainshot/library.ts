// The entry `quadrille-games/chainshot`. What is exported here is promised to every later release.

import type { Refusal } from "../../kernel/game.ts";
import { Chance, seedFromText, streamOf } from "../../kernel/random.ts";
import { ok, type Result } from "../../kernel/result.ts";
import type { Line } from "./bots/beam.ts";
import { inSteps, solve as search } from "./bots/solver.ts";
import type { Position } from "./rules/position.ts";
import { parsePositionFile } from "./rules/position-file.ts";
import { parseRows } from "./rules/rows.ts";

export type { Line } from "./bots/beam.ts";
export { default as bots } from "./bots/index.ts";
export { type ChainShot, default as rules } from "./rules/index.ts";
export { groupsOf, type Position, type Spot } from "./rules/position.ts";

export const id = "chainshot";

export function parsePosition(bytes: Uint8Array): Result<Position, Refusal> {
  const rows = parsePositionFile(bytes);
  return rows.ok ? ok(parseRows(rows.value)) : rows;
}

/** The best line found in so many steps, of which a core does about 160,000 a second. */
export function solve(position: Position, { steps = 200_000, seed = "" } = {}): Line {
  return search(position, new Chance(streamOf(seedFromText(seed), "solver")), inSteps(steps));
}
