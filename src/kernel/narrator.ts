// The contract of a game's narrator, which turns the game's events into the lines of a match's history.

import type { GameTypes, Seat } from "./game.ts";
import type { Cell } from "./grid.ts";
import type { Translate } from "./translate.ts";

/** One line of a match's history, in columns, so that no language has to conjugate for "you". */
export interface HistoryLine {
  readonly turn?: number;
  readonly who?: Seat;
  /** What `who` was called at the time, where a stand-in has since taken or left that seat. The app sets it. */
  readonly whoName?: string;
  /** A short tag, such as a cell's name. */
  readonly where?: string;
  readonly text: string;
  readonly tone?: "good" | "warm" | "bad" | "odd";
  /** The cells to highlight while the line is pointed at. `board` tells a game's boards apart. */
  readonly spots?: readonly { readonly board: number; readonly cell: Cell }[];
}

export interface NarratorContext<G extends GameTypes = GameTypes> {
  readonly t: Translate;
  readonly options: G["options"];
  readonly names: readonly string[];
  /** The seat that `names` calls "You", if any. */
  readonly you?: Seat | undefined;
}

/** Describes a game's events, for the history on screen, for screen readers and for the terminal. */
export interface Narrator<G extends GameTypes = GameTypes> {
  narrate(event: G["event"], context: NarratorContext<G>): readonly HistoryLine[];
}
