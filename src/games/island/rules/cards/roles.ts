// The six explorer roles of the Cards rules, and the tiles that each role can move, fly, lead or swim to.

import {
  allCells,
  type Cell,
  columnOf,
  neighbours,
  type Offset,
  rowOf,
  SIDES,
  SIDES_AND_CORNERS,
} from "../../../../kernel/grid.ts";
import { type Island, SIDE, stepsFrom, tileAt } from "../island.ts";

export const ROLES = ["pilot", "engineer", "explorer", "navigator", "messenger", "diver"] as const;
export type Role = (typeof ROLES)[number];

/** The directions that count as adjacent for a role. Only the Explorer uses diagonals. */
export function directionsOf(role: Role): readonly Offset[] {
  return role === "explorer" ? SIDES_AND_CORNERS : SIDES;
}

const isAfloat = (island: Island, cell: Cell): boolean => tileAt(island, cell).level !== "sunk";

/** The adjacent tiles, including sunk ones but not the open sea. */
const tilesBeside = (island: Island, cell: Cell): Cell[] =>
  neighbours(SIDE, cell).filter((next) => tileAt(island, next).place !== "sea");

/** The tiles that the Pilot or a Helicopter can fly to: all others that are not sunk. */
export function flightsFrom(island: Island, from: Cell): Cell[] {
  return allCells(SIDE).filter((cell) => cell !== from && isAfloat(island, cell));
}

/** The tiles that the Diver can reach in one action, through any run of flooded or sunk tiles. */
function divesFrom(island: Island, from: Cell): Cell[] {
  const reached = new Set([from]);
  for (const cell of reached) {
    if (cell === from || tileAt(island, cell).level !== "dry")
      for (const next of tilesBeside(island, cell)) reached.add(next);
  }
  return [...reached].filter((cell) => cell !== from && isAfloat(island, cell));
}

/** The tiles that an explorer can reach with one move action. */
export function movesFrom(island: Island, role: Role, from: Cell): Cell[] {
  return role === "diver" ? divesFrom(island, from) : stepsFrom(island, from, directionsOf(role));
}

/** Where the Navigator can lead an explorer of this role: up to two steps, for the Diver across one sunk tile. */
export function leadsFrom(island: Island, role: Role, from: Cell): Cell[] {
  const first = role === "diver" ? tilesBeside(island, from) : stepsFrom(island, from, directionsOf(role));
  const second = first.flatMap((cell) => stepsFrom(island, cell, directionsOf(role)));
  return [...new Set([...first, ...second])].filter((cell) => cell !== from && isAfloat(island, cell));
}

/** Where an explorer can swim from a tile that has just sunk. */
export function swimTargetsFrom(island: Island, role: Role, from: Cell): Cell[] {
  if (role === "pilot") return flightsFrom(island, from);
  if (role !== "diver") return stepsFrom(island, from, directionsOf(role));
  const distanceTo = (cell: Cell): number =>
    Math.abs(rowOf(SIDE, cell) - rowOf(SIDE, from)) + Math.abs(columnOf(SIDE, cell) - columnOf(SIDE, from));
  const targets = flightsFrom(island, from);
  const nearest = Math.min(...targets.map(distanceTo));
  return targets.filter((cell) => distanceTo(cell) === nearest);
}
