// Generates Chain Shot boards, either at random or guaranteed to be clearable. The order of the random draws is part of
// the rules' version: changing it breaks saved matches.

import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { around, type Position, positionOf, type Spot } from "./position.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
  readonly colours: number;
}

/**
 * The shapes of the groups to insert, as the number of tiles in each column. Pairs are the commonest, as on a shuffled
 * board.
 */
const SHAPES = [[1, 1], [1, 1], [1, 1], [1, 1], [2], [2], [1, 1, 1], [2, 1], [1, 2], [3]] as const;
/** After this many failed insertions in a row, the last few groups are taken out again. */
const MAX_FAILURES = 100;

const times = <Item>(length: number, make: () => Item): Item[] => Array.from({ length }, make);

export function dealRandom({ width, height, colours }: Size, chance: Chance): Position {
  return positionOf(times(width, () => times(height, () => chance.below(colours))));
}

/** Whether the board has an isolated one-tile gap, which no group could fill. */
function hasLoneGap(columns: readonly number[][], { width, height }: Size): boolean {
  const room = (column: number): number => height - (columns[column]?.length ?? height);
  return columns.length === width && columns.some((_, at) => room(at) === 1 && room(at - 1) + room(at + 1) === 0);
}

/** Picks one of the lowest columns. Growing from there leaves no deep hole, which would be hard to fill. */
function lowestOf(columns: readonly number[][], chance: Chance): number {
  const least = Math.min(...columns.map(({ length }) => length));
  return columns.length === 0 ? 0 : chance.pick(columns.flatMap(({ length }, at) => (length === least ? [at] : [])));
}

interface Push {
  readonly columns: number[][];
  readonly move: Spot;
}

/** A move played backwards: a group is pushed in among the tiles, in a colour that none of its neighbours has. */
function pushGroup(before: readonly number[][], size: Size, chance: Chance): Push | undefined {
  const shape = chance.pick(SHAPES);
  const opens = before.length < size.width && shape.length === 1;
  const left = opens
    ? chance.below(before.length + 1)
    : Math.max(0, lowestOf(before, chance) - chance.below(shape.length));
  const columns = (opens ? before.toSpliced(left, 0, []) : before).map((column) => [...column]);
  const heights = columns.slice(left, left + shape.length).map(({ length }) => length);
  if (heights.length < shape.length || shape.some((tiles, at) => must(heights[at]) + tiles > size.height))
    return undefined;

  const row = chance.below(Math.min(...heights) + 1);
  const group = shape.flatMap((tiles, at) =>
    Array.from({ length: tiles }, (_, up) => ({ row: row + up, column: left + at })),
  );
  const UNPAINTED = -1;
  for (const spot of group) must(columns[spot.column]).splice(spot.row, 0, UNPAINTED);
  const beside = group.flatMap(around).map((spot) => columns[spot.column]?.[spot.row]);
  const free = [...Array(size.colours).keys()].filter((colour) => !beside.includes(colour));
  if (free.length === 0 || hasLoneGap(columns, size)) return undefined;
  const colour = chance.pick(free);
  for (const spot of group) must(columns[spot.column])[spot.row] = colour;
  return { columns, move: { row, column: left } };
}

/**
 * Builds a full board backwards from an empty one, and returns it with the moves that clear it. No solver is needed.
 */
export function dealClearable(size: Size, chance: Chance): { position: Position; solution: Spot[] } {
  const pushes: Push[] = [];
  for (let refused = 0, setbacks = 0, furthest = 0; ; ) {
    const pushed = pushGroup(pushes.at(-1)?.columns ?? [], size, chance);
    refused = pushed ? 0 : refused + 1;
    if (pushed) pushes.push(pushed);
    if (pushes.length > furthest) [furthest, setbacks] = [pushes.length, 0];
    if (pushed?.columns.flat().length === size.width * size.height) {
      return { position: positionOf(pushed.columns), solution: pushes.map(({ move }) => move).reverse() };
    }
    // Backtrack further each time that the build fails at the same place.
    if (refused > 0 && refused % MAX_FAILURES === 0) pushes.splice(-++setbacks);
  }
}
