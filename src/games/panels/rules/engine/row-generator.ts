// Generates the rows of panels that rise from the bottom of the board, and those that a broken garbage block leaves.

import { Chance, type Stream } from "../../../../kernel/random.ts";
import { COLUMNS, STONE } from "./cell.ts";

/** The last row generated, and the source of the next. Nothing that a player does changes the sequence. */
export interface RowGenerator {
  readonly row: readonly number[];
  readonly stream: Stream;
  /** In a puzzle: the colours of the coming rows, as digits. They replace the stream, and stones follow them. */
  readonly buffer?: string;
}

/**
 * Generates the next row. A random row has no three alike side by side, and no panel of the colour of the one above.
 */
export function nextRow({ row: above, stream, buffer }: RowGenerator, colours: number): RowGenerator {
  if (buffer !== undefined) {
    const row = Array.from({ length: COLUMNS }, (_, column) => Number(buffer[column] ?? STONE));
    return { row, stream, buffer: buffer.slice(COLUMNS) };
  }
  const chance = new Chance(stream);
  const row: number[] = [];
  while (row.length < COLUMNS) {
    const colour = 1 + chance.below(colours);
    const third = colour === row.at(-1) && colour === row.at(-2);
    if (!third && colour !== above[row.length]) row.push(colour);
  }
  return { row, stream: [...chance.stream] };
}
