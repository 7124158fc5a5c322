import type { ReadFile, Refusal, Rules } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import { parseRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import { recordOf, type StoredMatch } from "./metadata.ts";

/** Replays a stored match for a room. Unless the match is over, it also loads what new moves need, such as a word list. */
export async function replay(
  rules: Rules,
  stored: Pick<StoredMatch, "metadata" | "entries">,
  readFile?: ReadFile,
): Promise<Result<Match, Refusal>> {
  const record = parseRecord(recordOf(stored));
  const match = record.ok ? Match.replay(rules, record.value) : record;
  if (match.ok && !match.value.outcome) await match.value.prepare(readFile);
  return match;
}
