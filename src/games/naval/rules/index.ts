import type { Outcome, Rules, Seat } from "../../../kernel/game.ts";
import { type Seed, streamOf } from "../../../kernel/random.ts";
import { type Battle, isDefeated, type Mark, type NavalEvent, type Side, sideOf } from "./battle.ts";
import { type Move, moveSchema, play } from "./moves.ts";
import { checkOptions, fleetCells, type Options, optionsSchema } from "./options.ts";
import { stats } from "./stats.ts";
import { type View, view } from "./view.ts";

export interface Naval {
  readonly options: Options;
  readonly state: Battle;
  readonly move: Move;
  readonly stamp: undefined;
  readonly view: View;
  readonly event: NavalEvent;
}

const SEATS: readonly Seat[] = [0, 1];

function start(options: Options, _seats: number, seed: Seed): Battle {
  const side: Side = {
    placed: false,
    ships: [],
    items: [],
    marks: Array<Mark>(options.size * options.size).fill("unknown"),
    echoes: [],
    weapons: options.island ? { bomb: 0, sonar: 0 } : { bomb: options.bomb, sonar: options.sonar },
    displaced: 0,
    attacks: [],
  };
  return { options, sides: [side, side], attacker: 0, winds: streamOf(seed, "tornado") };
}

function outcome(battle: Battle): Outcome | undefined {
  const afloat = SEATS.filter((seat) => !isDefeated(sideOf(battle, seat)));
  if (afloat.length === SEATS.length) return undefined;
  return afloat.length === 0
    ? { winners: [], draw: true, reason: "both-sunk" }
    : { winners: afloat, reason: "fleet-sunk" };
}

function waitingFor(battle: Battle): readonly Seat[] {
  const placing = SEATS.filter((seat) => !sideOf(battle, seat).placed);
  return placing.length > 0 ? placing : [battle.attacker];
}

const rules: Rules<Naval> = {
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  seats: () => ({ min: 2, max: 2 }),
  checkOptions,
  start,
  play,
  view,
  waitingFor,
  outcome,
  stats,
  scoring: (options) => ({
    mode: {
      size: options.size,
      cells: fleetCells(options),
      island: options.island,
      bombs: options.bomb,
      sonars: options.sonar,
    },
    stat: "shots",
    toWin: true,
  }),
};

export default rules;
