// The rules of Chain Shot, a solo puzzle: remove groups of tiles of one colour, and score more for
// bigger groups.

import * as v from "valibot";
import type { Outcome, Refusal, Rules, Scoring } from "../../../kernel/game.ts";
import { Chance, type Seed, seedFromText, streamOf } from "../../../kernel/random.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { dealClearable, dealRandom } from "./deal.ts";
import { type Options, optionsSchema } from "./options.ts";
import { countColours, endPoints, isStuck, MAX_SIDE, type Position, type Spot } from "./position.ts";
import { parseRows, refuseShape } from "./rows.ts";
import { type ChainShotEvent, type ChainShotState, remove, startState } from "./state.ts";

export interface ChainShot {
  readonly options: Options;
  readonly state: ChainShotState;
  readonly move: Spot;
  readonly stamp: undefined;
  readonly view: ChainShotState;
  readonly event: ChainShotEvent;
}

function deal({ size, colours, clearable, rows }: Options, seed: Seed): Position {
  if (rows) return parseRows(rows);
  const chance = new Chance(streamOf(seed, "tiles"));
  const shape = { width: size, height: size, colours };
  return clearable ? dealClearable(shape, chance).position : dealRandom(shape, chance);
}

function checkOptions({ rows }: Options): Refusal | undefined {
  return rows && (refuseShape(rows) ?? (isStuck(parseRows(rows)) ? { code: "position-stuck" } : undefined));
}

function outcome({ over, position }: ChainShotState): Outcome | undefined {
  if (!over) return undefined;
  return position.length === 0 ? { winners: [0], reason: "cleared" } : { winners: [], reason: "stuck" };
}

/** Each board from a file has its own leaderboard, identified by a hash of its tiles. */
function scoring({ size, colours, clearable, rows }: Options): Scoring {
  const number = rows && Number.parseInt(seedFromText(rows.join()).slice(0, 7), 16);
  return { stat: "score", mode: number === undefined ? { size, colours, clearable } : { position: number } };
}

const rules: Rules<ChainShot> = {
  version: 1,
  options: optionsSchema,
  move: v.strictObject({ row: wholeNumber(0, MAX_SIDE - 1), column: wholeNumber(0, MAX_SIDE - 1) }),
  undoable: "marked",
  seats: () => ({ min: 1, max: 1 }),
  checkOptions,
  browserOnly: ({ rows }) => rows !== undefined,
  isSlowToStart: ({ clearable }) => clearable,
  start: (options, _seats, seed) => startState(deal(options, seed)),
  play: (state, _seat, spot) => remove(state, spot),
  view: (state) => state,
  waitingFor: () => [0],
  outcome,
  stats: ({ score, moves, biggest, position, over }) => ({
    score: [score],
    moves: [moves.length],
    biggest: [biggest],
    ending: [over ? endPoints(countColours(position)) : 0],
    left: [position.flat().length],
  }),
  scoring,
};

export default rules;
