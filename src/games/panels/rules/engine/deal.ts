import { Chance, type Stream } from "../../../../kernel/random.ts";
import { COLUMNS } from "./cell.ts";

/** The last row dealt, and where the next comes from. Nothing that a player does changes the sequence. */
export interface Dealer {
  readonly row: readonly number[];
  readonly stream: Stream;
}

/** No three alike side by side, and no panel of the colour of the one above. */
export function deal({ row: above, stream }: Dealer, colours: number): Dealer {
  const chance = new Chance(stream);
  const row: number[] = [];
  while (row.length < COLUMNS) {
    const colour = 1 + chance.below(colours);
    const third = colour === row.at(-1) && colour === row.at(-2);
    if (!third && colour !== above[row.length]) row.push(colour);
  }
  return { row, stream: [...chance.stream] };
}
