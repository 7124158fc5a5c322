// Turns the record of any game into a `Match`, by loading that game's rules and replaying the record.

import type { Refusal } from "../kernel/game.ts";
import { Match } from "../kernel/match.ts";
import type { MatchRecord } from "../kernel/record.ts";
import { fail, type Result } from "../kernel/result.ts";
import { findGame } from "./games.ts";

/** Plays a record of any game again, checking each entry. */
export async function openRecord(record: MatchRecord): Promise<Result<Match, Refusal>> {
  const game = findGame(record.game);
  return game ? Match.replay((await game.rules()).default, record) : fail({ code: "unknown-game", game: record.game });
}
