// Lists all the words of a tray (its answers) with their points and paths, for the review and the Solver page.

import type { Cell } from "../../../../kernel/grid.ts";
import { foldFor } from "../../rules/letters.ts";
import { type Options, pointsOf } from "../../rules/options.ts";
import type { PlayedBoard } from "../../rules/state.ts";
import { type Path, pathsOf } from "../../rules/tray.ts";
import type { Vocabulary } from "../../rules/vocabulary.ts";

export interface Answer {
  readonly spelling: string;
  readonly letters: string;
  readonly points: number;
  readonly rare: boolean;
  readonly found: boolean;
  /** The paths that spell the word, up to `MAX_PATHS`. */
  readonly paths: readonly Path[];
}

export interface Answers {
  readonly answers: readonly Answer[];
  /** How many offensive words are left out. */
  readonly hidden: number;
}

/** The most paths kept for a word. A tray full of one letter would have millions. */
const MAX_PATHS = 24;
const RANK = { common: 0, familiar: 1, rare: 2, sensitive: 2, offensive: 2 } as const;

/** Every word on a tray: the longest first, and among equals the common ones. An offensive word shows only if it was found. */
export function answersOn({ tray, found, spent = [] }: PlayedBoard, options: Options, vocabulary: Vocabulary): Answers {
  const lettersOf = foldFor(options);
  const own = new Map(found.map((spelling) => [lettersOf(spelling), spelling]));
  const useless = new Set(spent.map(lettersOf));
  const words = vocabulary
    .wordsOn(tray)
    .map((word) => ({ ...word, letters: lettersOf(word.spelling) }))
    .filter(({ letters }) => own.has(letters) || !useless.has(letters));
  const answers = words
    .filter(({ letters, usage }) => own.has(letters) || usage !== "offensive")
    .sort(
      (a, b) =>
        b.letters.length - a.letters.length || RANK[a.usage] - RANK[b.usage] || (a.letters < b.letters ? -1 : 1),
    )
    .map(({ spelling, letters, usage }) => ({
      spelling: own.get(letters) ?? spelling,
      letters,
      points: pointsOf(options, spelling),
      rare: RANK[usage] === RANK.rare,
      found: own.has(letters),
      paths: pathsOf(tray, letters, MAX_PATHS),
    }));
  return { answers, hidden: words.length - answers.length };
}

export function pathThrough({ paths }: Answer, die: Cell | undefined): Path | undefined {
  return paths.find((path) => die === undefined || path.includes(die));
}

export function pointsIn(answers: readonly Answer[]): number {
  return answers.reduce((sum, { points }) => sum + points, 0);
}
