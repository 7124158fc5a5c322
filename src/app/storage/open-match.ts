import type { Manifest } from "../../games/manifest.ts";
import type { Refusal } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import { parseRecord } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { readMatch } from "./matches.ts";
import { findUnsaved } from "./unsaved.ts";

export interface OpenedMatch {
  readonly match: Match;
  readonly clock: number;
  /** How many of its entries the database holds. */
  readonly saved: number;
}

export async function openMatch(game: Manifest, id: string): Promise<Result<OpenedMatch, Refusal>> {
  const [rules, stored] = await Promise.all([game.rules(), readMatch(id).catch(() => undefined)]);
  const found = findUnsaved(id) ?? stored?.record;
  if (!found) return fail({ code: "no-such-match" });
  const record = parseRecord(found);
  if (!record.ok) return record;
  if (record.value.game !== game.id) return fail({ code: "no-such-match" });
  const match = Match.replay(rules.default, record.value);
  if (!match.ok) return match;
  return ok({
    match: match.value,
    clock: Math.max(stored?.clock ?? 0, match.value.elapsed),
    saved: stored?.length ?? 0,
  });
}
