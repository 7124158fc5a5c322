// Finds a puzzle among the built-in sets and the player's packs, to get its title, its notes and the next puzzle.

import type { Translate } from "../../../../kernel/translate.ts";
import { uncheckedKey } from "../../../../kernel/translate.ts";
import { BUILT_IN_SETS } from "../../rules/puzzles/built-in.ts";
import { keyOf, type Puzzle } from "../../rules/puzzles/puzzle.ts";
import { entriesOf, type PuzzleNote, type PuzzleSet } from "../../rules/puzzles/puzzle-set.ts";
import type { Pack } from "./packs.ts";

export interface FoundPuzzle {
  readonly title: string;
  readonly note?: PuzzleNote;
  /** The puzzle that follows it, among the game's own or in its pack. */
  readonly next?: Puzzle;
}

export function nameOf(set: PuzzleSet, t: Translate): string {
  return BUILT_IN_SETS.includes(set) ? t(uncheckedKey(`puzzles.sets.${set.name}`)) : set.name;
}

/** Looks a puzzle up among the game's own, then in the player's packs. */
export function findPuzzle(puzzle: Puzzle, packs: readonly Pack[], t: Translate): FoundPuzzle {
  const key = keyOf(puzzle);
  for (const sets of [BUILT_IN_SETS, ...packs.map((pack) => pack.sets)]) {
    const entries = sets.flatMap((set) =>
      entriesOf(set).flatMap((note) => (note.puzzle ? [{ set, note, puzzle: note.puzzle }] : [])),
    );
    const index = entries.findIndex((entry) => keyOf(entry.puzzle) === key);
    const found = entries[index];
    if (!found) continue;
    // A copy of an earlier puzzle is skipped: it would be found at its first position, and lead round in a circle.
    const seen = new Set(entries.slice(0, index + 1).map((entry) => keyOf(entry.puzzle)));
    const next = entries.slice(index + 1).find((entry) => !seen.has(keyOf(entry.puzzle)))?.puzzle;
    return {
      title: t("puzzles.title", { set: nameOf(found.set, t), number: found.note.number }),
      note: found.note,
      next,
    };
  }
  return { title: t("mode.kind.puzzle") };
}
