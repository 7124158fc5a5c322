import type { Cell } from "../../../../kernel/grid.ts";
import { fold } from "../../rules/letters.ts";
import type { Lexicon } from "../../rules/lexicon.ts";
import { type Options, pointsOf } from "../../rules/options.ts";
import { solve } from "../../rules/solver.ts";
import { nextCells, type Path, type Tray } from "../../rules/tray.ts";

export interface Answer {
  readonly spelling: string;
  readonly letters: string;
  readonly points: number;
  readonly rare: boolean;
  readonly found: boolean;
  /** Every way to trace it. */
  readonly paths: readonly Path[];
}

/** A tray full of one letter would have millions. */
const MOST_PATHS = 24;
const RANK = { common: 0, familiar: 1, rare: 2, offensive: 2 } as const;

function pathsOf(tray: Tray, letters: string): Path[] {
  const paths: Path[] = [];
  const follow = (path: Path, rest: string): void => {
    if (rest === "") paths.push(path);
    for (const cell of rest === "" ? [] : nextCells(tray, path)) {
      const face = tray[cell] ?? "";
      if (paths.length < MOST_PATHS && rest.startsWith(face)) follow([...path, cell], rest.slice(face.length));
    }
  };
  follow([], letters);
  return paths;
}

/** Every word on a tray: the longest first, and among equals the common ones. An offensive word shows only if it was found. */
export function answersOn(tray: Tray, found: readonly string[], options: Options, lexicon: Lexicon): Answer[] {
  const own = new Map(found.map((spelling) => [fold(spelling), spelling]));
  return solve(tray, lexicon)
    .map((word) => ({ ...word, letters: fold(word.spelling) }))
    .filter(({ letters, usage }) => own.has(letters) || (usage !== "offensive" && letters.length >= options.minLength))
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
      paths: pathsOf(tray, letters),
    }));
}

export function pathThrough({ paths }: Answer, die: Cell | undefined): Path | undefined {
  return paths.find((path) => die === undefined || path.includes(die));
}

export function pointsIn(answers: readonly Answer[]): number {
  return answers.reduce((sum, { points }) => sum + points, 0);
}
