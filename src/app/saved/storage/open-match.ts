// Turns a saved match into a `Match`, by validating and replaying its record.

import { openRecord } from "../../../catalog/open-record.ts";
import type { Refusal } from "../../../kernel/game.ts";
import type { Match } from "../../../kernel/match.ts";
import { parseRecord } from "../../../kernel/record.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { readMatch } from "./matches.ts";
import { isSummary, type LocalMetadata } from "./summary.ts";

export interface OpenedMatch {
  readonly match: Match;
  readonly metadata: LocalMetadata;
  /** How many of the match's entries the database holds. */
  readonly storedLength: number;
}

/** Reads a saved match and checks every move of it. With `game`, a match of another game is not found. */
export async function openMatch(id: string, game?: string): Promise<Result<OpenedMatch, Refusal>> {
  const saved = await readMatch(id);
  if (!saved) return fail({ code: "no-such-match" });
  const { summary, entries, storedLength } = saved;
  const record = parseRecord({ ...summary, entries });
  if (!record.ok) return record;
  if (!isSummary(summary) || summary.length !== entries.length) return fail({ code: "damaged-match" });
  if (game !== undefined && summary.game !== game) return fail({ code: "no-such-match" });
  const match = await openRecord(record.value);
  if (!match.ok) return match;
  const { clock, touched, onlineSeat } = summary;
  const metadata = {
    clock: Math.max(clock, match.value.elapsed),
    touched,
    ...(onlineSeat !== undefined && { onlineSeat }),
  };
  return ok({ match: match.value, metadata, storedLength });
}
