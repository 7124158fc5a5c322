// The parts of an event that are too slow for the server's main thread, and that a worker does.

import { findGame } from "../../catalog/games.ts";
import { openRecord } from "../../catalog/open-record.ts";
import type { EventRules } from "../../games/event-rules.ts";
import type { Outcome, Refusal, Stats } from "../../kernel/game.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import { must, type Result } from "../../kernel/result.ts";
import type { Highlight, RaceSummary } from "../../kernel/round.ts";

export async function loadEventRules(game: string): Promise<EventRules> {
  return (await must(findGame(game)).eventRules()).default;
}

interface Race {
  readonly game: string;
  readonly records: readonly MatchRecord[];
  readonly files: Readonly<Record<string, string>>;
}

export const eventJobs = {
  /** Loads what a deal with these options will need. */
  async loadGame(game: string, options: MatchRecord["options"]): Promise<void> {
    await (await must(findGame(game)).rules()).default.stamps?.load(options);
  },

  async packFile(game: string, text: string): Promise<Result<string, Refusal>> {
    return must((await loadEventRules(game)).files).fromText(text);
  },

  async summariseRace({ game, records, files }: Race): Promise<RaceSummary | undefined> {
    return (await loadEventRules(game)).summariseRace?.(records, async (id) => must(files[id]));
  },

  async raceHighlights({ game, records, files }: Race): Promise<Highlight[] | undefined> {
    return (await loadEventRules(game)).raceHighlights?.(records, async (id) => must(files[id]));
  },

  /** Returns undefined for a record that does not replay. */
  async replayStats(record: MatchRecord): Promise<{ stats: Stats; winners: Outcome["winners"] } | undefined> {
    const match = await openRecord(record);
    return match.ok ? { stats: match.value.stats, winners: match.value.outcome?.winners ?? [] } : undefined;
  },
};
