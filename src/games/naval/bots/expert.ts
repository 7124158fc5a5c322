// Naval Battle's expert bot, which aims by the chance that each cell holds a ship.

import type { BotMaker } from "../../../kernel/bot.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import type { Naval } from "../rules/index.ts";
import type { Shot } from "../rules/moves.ts";
import { effectiveOptions, type Options } from "../rules/options.ts";
import type { SideView } from "../rules/view.ts";
import { hideFleet, trapCell } from "./choose-layout.ts";
import { learnedPrior } from "./habits.ts";
import { type PlacementPrior, shipGroupsOf } from "./placements.ts";
import { estimateShipChances, shipChances } from "./ship-chances.ts";
import { shotValue } from "./shot-values.ts";
import { bestOf, botOf } from "./strategy.ts";
import { aimAreaWeapon, islandSearchValue, openCells } from "./targeting.ts";

/** About how many ways to cover the open hits are examined for each attack. */
const EFFORT = 100;
/** About how many turns each item found on the island saves. A search costs one turn. */
const TURNS_GAINED = { bomb: 3, sonar: 2, blackHole: 0.2, tornado: 2 };
/**
 * A sonar is most useful when the ships left are few and small, so the last one is kept until this many ships are
 * afloat.
 */
const SONAR_FROM_SHIPS = 2;
/** The chance of a hit from which a missile of a salvo is not assumed to miss. */
const LIKELY_HIT_CHANCE = 0.3;

function attack(options: Options, prior: PlacementPrior, own: SideView, target: SideView, chance: Chance): Shot {
  const groups = shipGroupsOf(options, target, prior);
  const chances = estimateShipChances(options, target, groups, EFFORT);
  const chanceAt = (cell: Cell): number => chances[cell] ?? 0;
  const { sea, island } = openCells(options, target);
  // In a tornado an attack lands anywhere but where it is aimed.
  if (own.displaced > 0) return { type: "missile", cell: bestOf(sea, (cell) => -chanceAt(cell), chance) };

  const hunting = !target.marks.includes("hit");
  const cell = bestOf(sea, shotValue(options.size, target, groups, chances), chance);
  const afloat = groups.reduce((sum, { ships }) => sum + ships, 0);
  const areaAttack = (type: "bomb" | "sonar", missiles: number): Shot | undefined =>
    own.weapons[type] > 0
      ? aimAreaWeapon(options, target, type, chanceAt, missiles * chanceAt(cell), chance)
      : undefined;
  const missile: Shot = { type: "missile", cell };
  // With the last ship found, there will be no better moment for a bomb.
  if (!hunting) return (afloat === 1 ? areaAttack("bomb", 1) : undefined) ?? missile;
  if (afloat > 1 && islandSearchValue(options, target, TURNS_GAINED) > 1)
    return { type: "missile", cell: chance.pick(island) };
  return (
    areaAttack("bomb", 2) ??
    (afloat < SONAR_FROM_SHIPS + own.weapons.sonar ? areaAttack("sonar", 3) : undefined) ??
    missile
  );
}

/**
 * Takes the best cells in turn. An unlikely one is then assumed to miss, which spreads the rest of the salvo. A
 * likely one is not, so that the salvo can follow a line of hits and sink a ship at once.
 */
function aimSalvo(
  options: Options,
  prior: PlacementPrior,
  own: SideView,
  target: SideView,
  count: number,
  chance: Chance,
): Cell[] {
  const { sea } = openCells(options, target);
  const cells: Cell[] = [];
  let assumed = target;
  while (cells.length < count) {
    const groups = shipGroupsOf(options, assumed, prior);
    const chances = estimateShipChances(options, assumed, groups, EFFORT);
    const chanceAt = (cell: Cell): number => chances[cell] ?? 0;
    const free = sea.filter((cell) => !cells.includes(cell));
    const value = shotValue(options.size, assumed, groups, chances);
    const isDisplaced = cells.length < own.displaced;
    const cell = bestOf(free, isDisplaced ? (cell) => -chanceAt(cell) : value, chance);
    cells.push(cell);
    if (!isDisplaced && chanceAt(cell) < LIKELY_HIT_CHANCE)
      assumed = { ...assumed, marks: assumed.marks.with(cell, "miss") };
  }
  return cells;
}

/** Counts the placements that the ships can still have, weighted by what it has learned of this player's habits. */
export const expert: BotMaker<Naval> = {
  create(seat) {
    const { chance } = seat;
    const options = effectiveOptions(seat.options);
    const prior = learnedPrior(seat.memory, options);
    return botOf(seat, {
      place: () => hideFleet(options, chance),
      lay: (free, own) => trapCell(shipChances(options, own), free, chance),
      attack: (own, target) => attack(options, prior, own, target, chance),
      aimSalvo: (own, target, count) => aimSalvo(options, prior, own, target, count, chance),
    });
  },
};
