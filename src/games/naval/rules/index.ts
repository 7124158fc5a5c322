// The rules of Naval Battle, a Battleship game with bombs, sonars, traps and an optional island to search.

import type { Outcome, Rules, Scoring, Seat } from "../../../kernel/game.ts";
import { Chance, type Seed, streamOf } from "../../../kernel/random.ts";
import { type Battle, type CellMark, isDefeated, type NavalEvent, type Side, sideOf } from "./battle.ts";
import { randomShips } from "./layout.ts";
import { type Move, moveSchema, play } from "./moves.ts";
import { checkOptions, effectiveOptions, fleetCells, HOUSE_RULES, type Options, optionsSchema } from "./options.ts";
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

function start(chosen: Options, _seats: number, seed: Seed): Battle {
  const options = effectiveOptions(chosen);
  const side: Side = {
    placed: options.mode === "practice",
    ships: [],
    items: [],
    marks: Array<CellMark>(options.size * options.size).fill("unknown"),
    echoes: [],
    weapons: options.island ? { bomb: 0, sonar: 0 } : { bomb: options.bomb, sonar: options.sonar },
    displaced: 0,
    attacks: [],
  };
  const ships = side.placed ? randomShips(options, new Chance(streamOf(seed, "fleet"))) : [];
  return { options, sides: [side, { ...side, ships }], attacker: 0, winds: streamOf(seed, "tornado") };
}

function outcome(battle: Battle): Outcome | undefined {
  const afloat = SEATS.filter((seat) => !isDefeated(sideOf(battle, seat)));
  if (afloat.length === SEATS.length) return undefined;
  if (battle.options.mode === "practice") return { winners: afloat, reason: "practice-over" };
  return afloat.length === 0
    ? { winners: [], draw: true, reason: "both-sunk" }
    : { winners: afloat, reason: "fleet-sunk" };
}

function waitingFor(battle: Battle): readonly Seat[] {
  const placing = SEATS.filter((seat) => !sideOf(battle, seat).placed);
  return placing.length > 0 ? placing : [battle.attacker];
}

function scoring(options: Options): Scoring {
  const sea = { size: options.size, cells: fleetCells(options) };
  const mode =
    options.mode === "practice"
      ? { practice: true, ...sea }
      : { ...sea, island: options.island, bombs: options.bomb, sonars: options.sonar };
  const effective = effectiveOptions(options);
  const houseRules = HOUSE_RULES.filter((name) => effective[name]).map((name) => [name, true]);
  const stat = effective.salvo ? "missiles" : "shots";
  return { mode: { ...mode, ...Object.fromEntries(houseRules) }, stat, toWin: true };
}

const rules: Rules<Naval> = {
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  seats: ({ mode }) => (mode === "practice" ? { min: 1, max: 1 } : { min: 2, max: 2 }),
  checkOptions,
  start,
  play,
  view,
  waitingFor,
  outcome,
  stats,
  scoring,
};

export default rules;
