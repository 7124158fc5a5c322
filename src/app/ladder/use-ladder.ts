// Hooks that read a game's ladder, and the player's progress on it.

import { useMemo } from "react";
import { type Ladder, type LadderProgress, type LadderStep, progressOf, stepOf } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import type { Match } from "../../kernel/match.ts";
import type { MatchSummary } from "../saved/storage/summary.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { useLazyModule } from "../shell/lazy-module.ts";

export interface ProgressWithMatches extends LadderProgress {
  /** The game's saved matches, the latest first. */
  readonly matches: readonly MatchSummary[];
}

/** Suspends until the ladder has loaded, and then returns undefined until the saved matches have been read. */
export function useProgress(game: Manifest): ProgressWithMatches | undefined {
  const ladder = useLazyModule(game.ladder);
  const saved = useSavedMatches()?.matches;
  return useMemo(() => {
    const matches = saved?.filter((match) => match.game === game.id);
    return matches && { ...progressOf(ladder, matches), matches };
  }, [game, ladder, saved]);
}

export interface MatchStep {
  readonly ladder: Ladder;
  readonly step: LadderStep;
  readonly index: number;
}

/** Returns the step that a match is an attempt at, if any. */
export function useMatchStep(game: Manifest, { header }: Match): MatchStep | undefined {
  const ladder = useLazyModule(game.ladder);
  const step = stepOf(ladder, header);
  return step && { ladder, step, index: ladder.steps.indexOf(step) };
}

export function unfinishedAttempt(
  ladder: Ladder,
  step: LadderStep,
  { matches }: ProgressWithMatches,
): MatchSummary | undefined {
  return matches.find((match) => match.open && stepOf(ladder, match) === step);
}
