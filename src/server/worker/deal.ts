// The worker's part in starting a match: the deal, and whatever the match's stamps will need.

import { openRecord } from "../../catalog/open-record.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import type { Deal } from "../matches/replay.ts";

/** `record` has no entries. */
export async function deal(record: MatchRecord): Promise<Deal> {
  const match = await openRecord(record);
  if (!match.ok) return {};
  const { state, rules } = match.value;
  return { startState: state, precomputed: await rules.stamps?.precompute?.(state) };
}
