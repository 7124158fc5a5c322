// Creates a local match, new or copied from a position, and navigates to its page.

import { navigate } from "wouter/use-hash-location";
import type { Rules } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { type MatchRecord, newRecord, randomId, type Setup, withMarks } from "../../kernel/record.ts";
import { holdInMemory } from "../saved/storage/matches.ts";
import { toSavedMatch } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";

/** Holds the record in memory, where the match's page finds it, and navigates to that page. */
export function openNewMatch(record: MatchRecord, replace: boolean): void {
  holdInMemory({ ...toSavedMatch(record), storedLength: 0 });
  navigate(ADDRESS.match(record.game, record.id), { replace });
}

/**
 * By default the match replaces the current page in the browser's history, so that Back does not start another match.
 */
export function startMatch(rules: Rules, setup: Setup, replace = true): void {
  openNewMatch(newRecord(setup, rules), replace);
}

/** Continues a match from an earlier position, in a copy that is marked as having moves taken back. */
export function playOnFrom(match: Match, length: number): void {
  const { record } = match.upTo(length);
  // Stand-in entries are dropped, so that people play their own seats again.
  const entries = record.entries.filter((entry) => !("bot" in entry));
  openNewMatch(withMarks({ ...record, entries, id: randomId(), date: new Date().toISOString() }, ["undo"]), false);
}
