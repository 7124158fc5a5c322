// The contract between a game and the command line: what the game provides (`Commands`), and what it is lent
// (`Terminal`).

import type { Command } from "commander";
import type { GameTypes, Refusal, Seat } from "../kernel/game.ts";
import type { NarratorContext } from "../kernel/narrator.ts";
import type { Chance } from "../kernel/random.ts";
import type { Result } from "../kernel/result.ts";

/** A result of a search. The higher score is the better. */
export interface SearchResult {
  readonly score: number;
}

export interface SearchJob<Problem> {
  /** The problem must be plain data, since it is sent to a worker. */
  readonly problem: Problem;
  /** The thread's number, from 0. */
  readonly thread: number;
  readonly ms: number;
}

/** What the command line lends to a game's own commands. Any error that they throw is printed as one line. */
export interface Terminal {
  /** Reads a file, or with no path standard input. A refusal is thrown, under the file's name. */
  read<Value>(
    path: string | undefined,
    maxBytes: number,
    parse: (bytes: Uint8Array) => Result<Value, Refusal>,
  ): Promise<Value>;
  /** Returns a refusal as an English sentence, from the game's texts. */
  explain(refusal: Refusal): string;
  /** Returns the error to throw when the arguments are wrong. */
  usageError(message: string): Error;
  /** Runs the game's `search` on every core, with a progress bar, and returns the best result by then or by an interrupt. */
  searchAllCores<Problem, Best extends SearchResult>(problem: Problem, ms: number): Promise<Best>;
  printLines(lines: readonly string[]): void;
  printJson(document: unknown): void;
  tabulate(rows: readonly (readonly string[])[], alignsRight: (column: number) => boolean): string[];
}

export const STARTER_LANGUAGES = ["python", "java", "javascript"] as const;
export type StarterLanguage = (typeof STARTER_LANGUAGES)[number];

/** What a game provides so that programs, which are bots in any language, can play it. */
export interface ProgramSupport<G extends GameTypes = GameTypes> {
  /** The legal moves of an awaited seat, or a few of them where there are too many to list. It is never empty. */
  listMoves(view: G["view"], seat: Seat, chance: Chance): readonly G["move"][];
  /** The playing time that a move takes. It is not the time that the program took, so that a match can be repeated. */
  durationMs(move: G["move"], view: G["view"]): number;
  /** The comment with which a starter bot explains the game's view and moves. */
  readonly starterComment: string;
  /** The source of the starter's function that chooses a move. Without it, the starter picks one at random. */
  readonly starterCode?: Readonly<Record<StarterLanguage, string>>;
}

/** A game's part of the command line. */
export interface Commands<G extends GameTypes = GameTypes> {
  /** The board as lines of text. */
  draw(view: G["view"], context: NarratorContext<G>): string;
  readonly programs: ProgramSupport<G>;
  /** Adds the game's own commands under `quadrille GAME`. */
  addSubcommands?(parent: Command, terminal: Terminal): void;
  /** One thread's part in `searchAllCores`. It reports each result that is better than its last. */
  search?(order: SearchJob<unknown>, report: (found: SearchResult) => void): void;
}
