// Looking at an unfinished match's secrets or review counts as a hint, which leaves the match unranked.

import type { Match } from "../../kernel/match.ts";
import { markMatch } from "../saved/storage/matches.ts";
import type { OpenedMatch } from "../saved/storage/open-match.ts";
import { ownSeats } from "../saved/storage/summary.ts";

/** Whether a hint would cost a player in this browser a place in the leaderboards. */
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
