// A named set of puzzles, with the errors, warnings and advice that the file reader attached to them.

import type { Refusal } from "../../../../kernel/game.ts";
import type { Puzzle } from "./puzzle.ts";

/** What a file's reader has to say about one puzzle of a set. */
export interface PuzzleNote {
  /** The puzzle's place in its set in the file, from 1. */
  readonly number: number;
  /** Why the puzzle cannot be played. It is then not among the set's `puzzles`. */
  readonly error?: Refusal;
  /** The fields that were ignored, each with its cause. */
  readonly warnings?: readonly Refusal[];
  /** The author's advice. */
  readonly help?: string;
}

export interface PuzzleSet {
  readonly name: string;
  /** The puzzles that can be played. */
  readonly puzzles: readonly Puzzle[];
  /** The names of the sets that hold this one, the outermost first. */
  readonly parents?: readonly string[];
  readonly description?: string;
  readonly notes?: readonly PuzzleNote[];
}

/** One numbered entry of a set. It has either a `puzzle` or an `error`. */
export interface SetEntry extends PuzzleNote {
  readonly puzzle?: Puzzle;
}

/** A set's puzzles as the file numbers them, including those that cannot be played. */
export function entriesOf({ puzzles, notes = [] }: PuzzleSet): SetEntry[] {
  const noted = new Map(notes.map((note) => [note.number, note]));
  const length = puzzles.length + notes.filter(({ error }) => error).length;
  let next = 0;
  return Array.from({ length }, (_, index) => {
    const note = noted.get(index + 1) ?? { number: index + 1 };
    return note.error ? note : { ...note, puzzle: puzzles[next++] };
  });
}
