// Computes each player's stats for a Naval Battle match, such as shots, accuracy and ships lost.

import type { Stats } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { type Battle, type Effect, isSunk, type Side, turnsPlayed } from "./battle.ts";
import type { Options } from "./options.ts";
import { cellsOf } from "./pieces.ts";

/** Hits and misses count cells of the opponent's sea; the three ship counts are of the player's own fleet. */
function statsOf({ mode, size, island }: Options, side: Side, seat: number): Record<string, number> {
  const effects = side.attacks.flatMap((attack) => attack.effects).filter((effect) => effect.owner !== seat);
  const count = (...types: Effect["type"][]): number => effects.filter((effect) => types.includes(effect.type)).length;
  const used = (weapon: string): number => side.attacks.filter((attack) => attack.weapon === weapon).length;
  const hits = count("hit", "sunk");
  const misses = count("miss", "trap");
  const shooting = {
    shots: turnsPlayed(side),
    hits,
    misses,
    accuracy: hits === 0 ? 0 : (100 * hits) / (hits + misses),
  };
  if (mode === "practice") return shooting;
  const sunk = side.ships.filter((ship) => isSunk(side, ship)).length;
  const intact = side.ships.filter((ship) =>
    cellsOf(size, ship).every((cell) => side.marks[cell] === "unknown"),
  ).length;
  return {
    ...shooting,
    shipsSunk: sunk,
    shipsDamaged: side.ships.length - sunk - intact,
    shipsIntact: intact,
    missiles: used("missile"),
    bombs: used("bomb"),
    sonars: used("sonar"),
    trapsSprung: count("trap"),
    ...(island && {
      itemsFound: effects.filter((effect) => effect.type === "search" && effect.found).length,
      cellsSearched: count("search"),
    }),
  };
}

export function stats({ options, sides }: Battle): Stats {
  const seated = options.mode === "practice" ? sides.slice(0, 1) : sides;
  const bySeat = seated.map((side, seat) => statsOf(options, side, seat));
  return Object.fromEntries(
    Object.keys(must(bySeat[0])).map((name) => [name, bySeat.map((seatStats) => must(seatStats[name]))]),
  );
}
