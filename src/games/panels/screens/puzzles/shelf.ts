import type { Translate } from "../../../../kernel/story.ts";
import { createStore } from "../../../../ui/store.ts";
import { OWN_SETS } from "../../rules/puzzles/own.ts";
import { keyOf, type Puzzle, type PuzzleSet } from "../../rules/puzzles/puzzle.ts";

/** The sets of the last file loaded, for as long as the page stays open. */
export const loadedSets = createStore<readonly PuzzleSet[]>([]);

export function nameOf(set: PuzzleSet, t: Translate): string {
  return OWN_SETS.includes(set) ? t(`puzzles.sets.${set.name}`) : set.name;
}

/** What to call a puzzle, and the one that follows it. */
export function findPuzzle(puzzle: Puzzle, t: Translate): { title: string; next?: Puzzle } {
  const key = keyOf(puzzle);
  for (const sets of [OWN_SETS, loadedSets.get()]) {
    for (const [rank, set] of sets.entries()) {
      const index = set.puzzles.findIndex((other) => keyOf(other) === key);
      if (index < 0) continue;
      const next = set.puzzles[index + 1] ?? sets[rank + 1]?.puzzles[0];
      return { title: t("puzzles.title", { set: nameOf(set, t), number: index + 1 }), next };
    }
  }
  return { title: t("mode.kind.puzzle") };
}
