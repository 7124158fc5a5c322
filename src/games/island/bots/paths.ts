import { allCells, type Cell, neighbours, SIDES, SIDES_AND_CORNERS } from "../../../kernel/grid.ts";
import type { Role } from "../rules/cards/roles.ts";
import { type Island, SIDE } from "../rules/island.ts";
import { CELLS, type Sketch } from "./sketch.ts";

/** Stands for a tile that cannot be reached. It is finite, so that plans can still be compared. */
export const CUT_OFF = 12;
/** A flight counts for more than a step, since there is only one a turn. */
const FLIGHT = 1.4;

type Links = readonly (readonly Cell[])[];

const BESIDE: Links = allCells(SIDE).map((cell) => neighbours(SIDE, cell, SIDES));
const AROUND: Links = allCells(SIDE).map((cell) => neighbours(SIDE, cell, SIDES_AND_CORNERS));
const queue = new Int32Array(CELLS);

/** How one explorer gets about. It holds for a whole turn, since no action sinks a tile. */
export interface Paths {
  /** The adjacent tiles that are not sunk. */
  readonly steps: Links;
  /** Steps from tile to tile, at `from * CELLS + to`. */
  readonly walks: Float64Array;
  /** The same in actions, with the role's power. */
  readonly trips: Float64Array;
}

/** Writes the steps from a tile to every other into a table, from `row` on. */
export function walkFrom(steps: Links, origin: Cell, table: Float64Array, row: number, avoided = -1): void {
  table.fill(CUT_OFF, row, row + CELLS);
  table[row + origin] = 0;
  queue[0] = origin;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head] ?? 0;
    const further = Math.min(CUT_OFF - 1, (table[row + cell] ?? 0) + 1);
    for (const next of steps[cell] ?? []) {
      if (next === avoided || table[row + next] !== CUT_OFF) continue;
      table[row + next] = further;
      queue[tail++] = next;
    }
  }
}

function tableOf(steps: Links): Float64Array {
  const table = new Float64Array(CELLS * CELLS);
  for (let cell = 0; cell < CELLS; cell++) walkFrom(steps, cell, table, cell * CELLS);
  return table;
}

/** Where the Diver can surface, now that the sketch has dried some tiles. */
export function divesFrom({ tiles }: Island, sketch: Sketch, from: Cell): Cell[] {
  const reached = [from];
  for (const cell of reached) {
    if (cell !== from && !sketch.isFlooded(cell) && tiles[cell]?.level !== "sunk") continue;
    for (const next of BESIDE[cell] ?? [])
      if (tiles[next]?.place !== "sea" && !reached.includes(next)) reached.push(next);
  }
  return reached.filter((cell) => cell !== from && tiles[cell]?.level !== "sunk");
}

function chart(island: Island, role: Role | undefined): Paths {
  const isAfloat = (cell: Cell): boolean => island.tiles[cell]?.level !== "sunk";
  const steps = (role === "explorer" ? AROUND : BESIDE).map((cells) => cells.filter(isAfloat));
  const walks = tableOf(steps);
  if (role === "pilot") return { steps, walks, trips: walks.map((walk) => Math.min(walk, FLIGHT)) };
  if (role !== "diver") return { steps, walks, trips: walks };
  // Flooded tiles come and go, so the Diver counts only on the sunk ones.
  const dives = BESIDE.map((_, from) => {
    const reached = new Set([from]);
    for (const cell of reached) {
      if (cell !== from && isAfloat(cell)) continue;
      for (const next of BESIDE[cell] ?? []) if (island.tiles[next]?.place !== "sea") reached.add(next);
    }
    return [...reached].filter(isAfloat);
  });
  return { steps, walks, trips: tableOf(dives) };
}

let charted = { coast: "", byRole: new Map<Role | undefined, Paths>() };

/** By seat, and last for someone with no role. They are kept until a tile sinks. */
export function pathsOn(island: Island, roles: readonly Role[]): Paths[] {
  const coast = island.tiles.map(({ place, level }) => (place === "sea" ? " " : level === "sunk" ? "~" : "O")).join("");
  if (coast !== charted.coast) charted = { coast, byRole: new Map() };
  return [...island.pawns.map((_, seat) => roles[seat]), undefined].map((role) => {
    const gait = role === "pilot" || role === "diver" || role === "explorer" ? role : undefined;
    const paths = charted.byRole.get(gait) ?? chart(island, gait);
    charted.byRole.set(gait, paths);
    return paths;
  });
}
