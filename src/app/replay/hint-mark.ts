import type { Match } from "../../kernel/match.ts";
import { markMatch } from "../saved/storage/matches.ts";
import type { OpenedMatch } from "../saved/storage/open-match.ts";
import { ownSeats } from "../saved/storage/summary.ts";

/** Whether a look at this match's secrets, or at its review, would cost someone here a place in the scores. */
export function wouldLoseRank({ match, metadata }: OpenedMatch): boolean {
  return (
    !match.outcome && match.header.marks.length === 0 && ownSeats({ players: match.players, ...metadata }).length > 0
  );
}

/** Marks an unfinished match as played with a hint, in memory and in storage. */
export function markAsHinted(match: Match): void {
  if (match.outcome) return;
  match.mark("hint");
  void markMatch(match.header.id, "hint");
}
