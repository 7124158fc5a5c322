import { navigate } from "wouter/use-hash-location";
import type { Rules } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import { type MatchRecord, newRecord, randomId, type Setup, withMarks } from "../../kernel/record.ts";
import { holdInMemory } from "../saved/storage/matches.ts";
import { toSavedMatch } from "../saved/storage/summary.ts";
import { ADDRESS } from "../shell/addresses.ts";

export function openNewMatch(record: MatchRecord, replace: boolean): void {
  holdInMemory({ ...toSavedMatch(record), storedLength: 0 });
  navigate(ADDRESS.match(record.game, record.id), { replace });
}

/** Takes the place of the current page in the browser's history, so that Back does not start another match. */
export function startMatch(rules: Rules, setup: Setup, replace = true): void {
  openNewMatch(newRecord(setup, rules.version), replace);
}

/** Goes on from an earlier position, in a marked copy. */
export function playOnFrom(match: Match, length: number): void {
  const { record } = match.upTo(length);
  // People play their own seats again.
  const entries = record.entries.filter((entry) => !("bot" in entry));
  openNewMatch(withMarks({ ...record, entries, id: randomId(), date: new Date().toISOString() }, ["undo"]), false);
}
