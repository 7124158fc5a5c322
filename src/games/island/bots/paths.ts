// Tables of the distances between all tiles, for each role's way of moving. The bots' search reads them.

import { allCells, type Cell, neighbours, SIDES, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import type { Role } from "../rules/cards/roles.ts";
import { type Island, SIDE } from "../rules/island.ts";
import { CELLS, type SearchState } from "./search-state.ts";

/** The distance to a tile that cannot be reached. It is finite, so that plans can still be compared. */
export const UNREACHABLE = 12;
/** A Pilot's flight costs more than a step, since only one is allowed per turn. */
const FLIGHT_COST = 1.4;

type Adjacency = readonly (readonly Cell[])[];

const SIDE_NEIGHBOURS: Adjacency = allCells(SIDE).map((cell) => neighbours(SIDE, cell, SIDES));
const ALL_NEIGHBOURS: Adjacency = allCells(SIDE).map((cell) => neighbours(SIDE, cell, SIDES_AND_CORNERS));
const queue = new Int32Array(CELLS);

/** One explorer's distance tables. They stay valid for a whole turn, since no action sinks a tile. */
export interface Paths {
  /** The adjacent tiles that are not sunk. */
  readonly steps: Adjacency;
  /** The number of steps between two tiles, indexed by `from * CELLS + to`. */
  readonly stepCounts: Float64Array;
  /** The number of actions between two tiles, using the role's power. Indexed like `stepCounts`. */
  readonly actionCounts: Float64Array;
}

/** Breadth-first search: writes the steps from `origin` to every tile into `table`, starting at index `row`. */
export function fillDistances(steps: Adjacency, origin: Cell, table: Float64Array, row: number, avoided = -1): void {
  table.fill(UNREACHABLE, row, row + CELLS);
  table[row + origin] = 0;
  queue[0] = origin;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head] ?? 0;
    const further = Math.min(UNREACHABLE - 1, (table[row + cell] ?? 0) + 1);
    for (const next of steps[cell] ?? []) {
      if (next === avoided || table[row + next] !== UNREACHABLE) continue;
      table[row + next] = further;
      queue[tail++] = next;
    }
  }
}

function distanceTable(steps: Adjacency): Float64Array {
  const table = new Float64Array(CELLS * CELLS);
  for (let cell = 0; cell < CELLS; cell++) fillDistances(steps, cell, table, cell * CELLS);
  return table;
}

/** The tiles that the Diver can reach, taking into account the tiles that the search has dried. */
export function divesFrom({ tiles }: Island, state: SearchState, from: Cell): Cell[] {
  const reached = [from];
  for (const cell of reached) {
    if (cell !== from && !state.isFlooded(cell) && tiles[cell]?.level !== "sunk") continue;
    for (const next of SIDE_NEIGHBOURS[cell] ?? [])
      if (tiles[next]?.place !== "sea" && !reached.includes(next)) reached.push(next);
  }
  return reached.filter((cell) => cell !== from && tiles[cell]?.level !== "sunk");
}

function computePaths(island: Island, role: Role | undefined): Paths {
  const isAfloat = (cell: Cell): boolean => island.tiles[cell]?.level !== "sunk";
  const steps = (role === "explorer" ? ALL_NEIGHBOURS : SIDE_NEIGHBOURS).map((cells) => cells.filter(isAfloat));
  const stepCounts = distanceTable(steps);
  if (role === "pilot")
    return { steps, stepCounts, actionCounts: stepCounts.map((walk) => Math.min(walk, FLIGHT_COST)) };
  if (role !== "diver") return { steps, stepCounts, actionCounts: stepCounts };
  // Flooded tiles come and go, so the Diver counts only on the sunk ones.
  const dives = SIDE_NEIGHBOURS.map((_, from) => {
    const reached = new Set([from]);
    for (const cell of reached) {
      if (cell !== from && isAfloat(cell)) continue;
      for (const next of SIDE_NEIGHBOURS[cell] ?? []) if (island.tiles[next]?.place !== "sea") reached.add(next);
    }
    return [...reached].filter(isAfloat);
  });
  return { steps, stepCounts, actionCounts: distanceTable(dives) };
}

let cache = { layoutKey: "", byRole: new Map<Role | undefined, Paths>() };

/**
 * Returns the paths of each seat, followed by those of an explorer with no role. They are cached until a tile sinks.
 */
export function pathsOn(island: Island, roles: readonly Role[]): Paths[] {
  const layoutKey = island.tiles
    .map(({ place, level }) => (place === "sea" ? " " : level === "sunk" ? "~" : "O"))
    .join("");
  if (layoutKey !== cache.layoutKey) cache = { layoutKey, byRole: new Map() };
  return [...island.pawns.map((_, seat) => roles[seat]), undefined].map((role) => {
    const movementRole = role === "pilot" || role === "diver" || role === "explorer" ? role : undefined;
    const paths = cache.byRole.get(movementRole) ?? computePaths(island, movementRole);
    cache.byRole.set(movementRole, paths);
    return paths;
  });
}
