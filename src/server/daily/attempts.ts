// Enters an attempt at a daily challenge in the day's leaderboard, and reads that leaderboard.

import { dayBefore, dayOf } from "../../kernel/calendar.ts";
import type { Refusal } from "../../kernel/game.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { sortKeyOf } from "../../kernel/score.ts";
import type { DailyAttempt, DailyQuery } from "../../protocol/requests.ts";
import type { DailyLeaderboard } from "../../protocol/responses.ts";
import type { Database } from "../db/schema.ts";
import { findOrCreatePlayer, findPlayer } from "../players/queries.ts";
import { loadChallenge, type verifyDailyScore } from "./challenge.ts";
import { addDailyScore, readDailyLeaderboard } from "./queries.ts";

export async function readDaily(db: Database, query: DailyQuery): Promise<Result<DailyLeaderboard, Refusal>> {
  const challenge = await loadChallenge(query);
  return challenge.ok ? ok(await readDailyLeaderboard(db, challenge.value.key)) : challenge;
}

/**
 * Only a player's first attempt counts. Yesterday's leaderboard stays open, for an attempt that ran past midnight.
 * `verifyScore` is called only for an attempt that would count.
 */
export async function enterDaily(
  db: Database,
  attempt: DailyAttempt,
  now: number,
  verifyScore: typeof verifyDailyScore,
): Promise<Result<DailyLeaderboard, Refusal>> {
  const challenge = await loadChallenge(attempt);
  if (!challenge.ok) return challenge;
  const { key, scoring } = challenge.value;
  if (key.day > dayOf(now)) return fail({ code: "daily-not-yet" });
  const current = await readDailyLeaderboard(db, key, await findPlayer(db, attempt.token));
  if (key.day < dayBefore(dayOf(now)) || current.lines.some(({ yours }) => yours)) return ok(current);
  const score = await verifyScore(attempt);
  if (!score.ok) return score;
  const player = await findOrCreatePlayer(db, attempt.token);
  const row = { ...key, player, score: score.value, sort_key: sortKeyOf(scoring, score.value), time: now };
  await addDailyScore(db, row, attempt.name);
  return ok(await readDailyLeaderboard(db, key, player));
}
