import type { ReadFile, Refusal, Rules } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import { type MatchRecord, parseRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import { recordOf, type StoredMatch } from "./metadata.ts";

/** The slow part of starting a match. It is empty if the match has none, or cannot start. */
export interface Deal {
  readonly startState?: unknown;
  /** What the rules' `stamps.precompute` returned. */
  readonly precomputed?: unknown;
}

export type DealInWorker = (record: MatchRecord) => Promise<Deal>;

/** How many deals are kept. All the matches of a race ask for the same one, and several races may start together. */
const KEPT_DEALS = 16;

export function withRecentDeals(dealInWorker: DealInWorker): DealInWorker {
  const recent = new Map<string, Promise<Deal>>();
  return (record) => {
    const { game, rules, options, seed, players } = record;
    const key = JSON.stringify([game, rules, options, seed, players.length]);
    const deal = recent.get(key) ?? dealInWorker(record);
    recent.set(key, deal);
    deal.catch(() => recent.delete(key));
    for (const old of [...recent.keys()].slice(0, -KEPT_DEALS)) recent.delete(old);
    return deal;
  };
}

/** Replays a stored match for a room. Unless the match is over, it also loads what new moves need, such as a word list. */
export async function replay(
  rules: Rules,
  stored: Pick<StoredMatch, "metadata" | "entries">,
  dealInWorker: DealInWorker,
  readFile?: ReadFile,
): Promise<Result<Match, Refusal>> {
  const record = parseRecord(recordOf(stored));
  if (!record.ok) return record;
  const isSlow = rules.isSlowToStart?.(record.value.options);
  const { startState, precomputed }: Deal = isSlow ? await dealInWorker({ ...record.value, entries: [] }) : {};
  const match = Match.replayFrom(rules, record.value, startState);
  if (match.ok && !match.value.outcome) await match.value.prepare(readFile, precomputed);
  return match;
}
