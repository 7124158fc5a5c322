// Generates Chain Shot boards, either at random or guaranteed to be clearable. The order of the random draws is part of
// the rules' version: changing it breaks saved matches.

import type { Chance } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { type Position, positionOf, type Spot } from "./position.ts";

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

type Columns = readonly (readonly number[])[];

/** Whether the board has an isolated one-tile gap, which no group could fill. */
function hasLoneGap(columns: Columns, { width, height }: Size): boolean {
  const room = (column: number): number => (column < 0 || column >= width ? 0 : height - must(columns[column]).length);
  return columns.length === width && columns.some((_, at) => room(at) === 1 && room(at - 1) + room(at + 1) === 0);
}

/** A board in the making, and the move that takes it back to the one before. */
interface Push {
  readonly columns: Columns;
  readonly move: Spot;
  /** The lowest columns. Growing from there leaves no deep hole, which would be hard to fill. */
  readonly lowest: readonly number[];
  readonly isFull: boolean;
}

/**
 * The colours, as bits, of the tiles that would touch a group of this shape. The tiles from `row` up are lifted by the
 * group. This is worked out without building the board, since most attempts fail.
 */
function coloursAround(columns: Columns, shape: readonly number[], left: number, row: number): number {
  const bitAt = (column: number, y: number): number => {
    const lift = column >= left && column < left + shape.length ? must(shape[column - left]) : 0;
    if (column < 0 || column >= columns.length || y < 0 || (y >= row && y < row + lift)) return 0;
    const tiles = must(columns[column]);
    const index = y < row ? y : y - lift;
    return index < tiles.length ? 1 << must(tiles[index]) : 0;
  };
  let bits = 0;
  for (let column = left; column < left + shape.length; column++) {
    const top = row + must(shape[column - left]);
    bits |= bitAt(column, row - 1) | bitAt(column, top);
    for (let y = row; y < top; y++) bits |= bitAt(column - 1, y) | bitAt(column + 1, y);
  }
  return bits;
}

/** A move played backwards: a group is pushed in among the tiles, in a colour that none of its neighbours has. */
function pushGroup(last: Push | undefined, size: Size, chance: Chance): Push | undefined {
  const before = last?.columns ?? [];
  const shape: readonly number[] = chance.pick(SHAPES);
  const opens = before.length < size.width && shape.length === 1;
  const left = opens
    ? chance.below(before.length + 1)
    : Math.max(0, (last ? chance.pick(last.lowest) : 0) - chance.below(shape.length));
  const opened = opens ? before.toSpliced(left, 0, []) : before;
  if (left + shape.length > opened.length) return undefined;
  let leastHeight = size.height;
  for (let at = 0; at < shape.length; at++) {
    const { length } = must(opened[left + at]);
    if (length + must(shape[at]) > size.height) return undefined;
    leastHeight = Math.min(leastHeight, length);
  }

  const row = chance.below(leastHeight + 1);
  const taken = coloursAround(opened, shape, left, row);
  if (taken === 2 ** size.colours - 1) return undefined;
  const columns = [...opened];
  const painted = shape.map((tiles, at) => {
    const column = must(opened[left + at]).toSpliced(row, 0, ...Array<number>(tiles).fill(0));
    columns[left + at] = column;
    return column;
  });
  if (hasLoneGap(columns, size)) return undefined;
  const colour = chance.pick([...Array(size.colours).keys()].filter((free) => (taken & (1 << free)) === 0));
  for (const [at, column] of painted.entries()) column.fill(colour, row, row + must(shape[at]));
  const least = Math.min(...columns.map(({ length }) => length));
  const lowest = [...columns.keys()].filter((at) => columns[at]?.length === least);
  return {
    columns,
    move: { row, column: left },
    lowest,
    isFull: columns.length === size.width && least === size.height,
  };
}

/**
 * Builds a full board backwards from an empty one, and returns it with the moves that clear it. No solver is needed.
 */
export function dealClearable(size: Size, chance: Chance): { position: Position; solution: Spot[] } {
  const pushes: Push[] = [];
  for (let refused = 0, setbacks = 0, furthest = 0; ; ) {
    const pushed = pushGroup(pushes.at(-1), size, chance);
    refused = pushed ? 0 : refused + 1;
    if (pushed) pushes.push(pushed);
    if (pushes.length > furthest) [furthest, setbacks] = [pushes.length, 0];
    if (pushed?.isFull) {
      return { position: positionOf(pushed.columns), solution: pushes.map(({ move }) => move).reverse() };
    }
    // Backtrack further each time that the build fails at the same place.
    if (refused > 0 && refused % MAX_FAILURES === 0) pushes.splice(-++setbacks);
  }
}
