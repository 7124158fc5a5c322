// A Chain Shot board: its tiles, the groups that they form, how tiles fall, and the scoring.

export const MAX_SIDE = 25;
export const MAX_COLOURS = 7;
const CLEARING_BONUS = 1000;

export interface Tile {
  /** The index of the colour, from 0. */
  readonly colour: number;
  /** An id that the tile keeps as it falls, so that a screen can animate it. */
  readonly id: number;
}

/** A board: its columns from the left, each listing its tiles from the bottom. No column is empty. */
export type Position = readonly (readonly Tile[])[];

/** A place on the board. Rows count from the bottom and columns from the left, both from 0. */
export interface Spot {
  readonly row: number;
  readonly column: number;
}

export function positionOf(colours: readonly (readonly number[])[]): Position {
  let id = 0;
  return colours.filter(({ length }) => length > 0).map((column) => column.map((colour) => ({ colour, id: id++ })));
}

export function tileAt(position: Position, { row, column }: Spot): Tile | undefined {
  return position[column]?.[row];
}

export function spotsOf(position: Position): Spot[] {
  return position.flatMap((tiles, column) => tiles.map((_, row) => ({ row, column })));
}

function around({ row, column }: Spot): Spot[] {
  return [
    { row: row - 1, column },
    { row: row + 1, column },
    { row, column: column - 1 },
    { row, column: column + 1 },
  ];
}

/**
 * The tiles of one colour that are connected to `start`, across or down. `start` comes first, and is included even when
 * it is alone.
 */
export function groupAt(position: Position, start: Spot): Spot[] {
  const first = tileAt(position, start);
  if (!first) return [];
  const group = new Map([[first, start]]);
  for (const spot of group.values()) {
    for (const next of around(spot)) {
      const tile = tileAt(position, next);
      if (tile?.colour === first.colour && !group.has(tile)) group.set(tile, next);
    }
  }
  return [...group.values()];
}

/** The groups that can be removed: those of two tiles or more. */
export function groupsOf(position: Position): Spot[][] {
  const seen = new Set<Tile | undefined>();
  return spotsOf(position).flatMap((spot) => {
    if (seen.has(tileAt(position, spot))) return [];
    const group = groupAt(position, spot);
    for (const member of group) seen.add(tileAt(position, member));
    return group.length > 1 ? [group] : [];
  });
}

export function isStuck(position: Position): boolean {
  return position.every((tiles, column) =>
    tiles.every(
      ({ colour }, row) => tiles[row + 1]?.colour !== colour && position[column + 1]?.[row]?.colour !== colour,
    ),
  );
}

/** Returns the board without a group. Tiles fall, and empty columns close up to the left. */
export function without(position: Position, group: readonly Spot[]): Position {
  const gone = new Set(group.map((spot) => tileAt(position, spot)));
  return position.map((tiles) => tiles.filter((tile) => !gone.has(tile))).filter(({ length }) => length > 0);
}

export function countColours(position: Position, colours = MAX_COLOURS): number[] {
  const tiles = position.flat();
  return Array.from({ length: colours }, (_, colour) => tiles.filter((tile) => tile.colour === colour).length);
}

/** What a group of this size earns, and what so many tiles of one colour cost at the end. */
export function pointsFor(tiles: number): number {
  return tiles === 0 ? 0 : (tiles - 2) * (tiles - 2);
}

/** What is added when no group is left, given the tiles of each colour that remain. */
export function endPoints(counts: readonly number[]): number {
  return counts.some((count) => count > 0) ? counts.reduce((sum, count) => sum - pointsFor(count), 0) : CLEARING_BONUS;
}
