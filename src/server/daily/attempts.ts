// Checks an attempt at a daily challenge by playing its moves again, and enters its score in the day's leaderboard.

import { setupOf } from "../../catalog/daily.ts";
import { findGame } from "../../catalog/games.ts";
import { dayBefore, dayOf } from "../../kernel/calendar.ts";
import type { Refusal, Rules, Scoring } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import type { Setup } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { categoryKey, scoreOf, sortKeyOf } from "../../kernel/score.ts";
import { checkSetup } from "../../kernel/setup.ts";
import type { DailyAttempt, DailyQuery } from "../../protocol/requests.ts";
import type { DailyLeaderboard } from "../../protocol/responses.ts";
import type { Database } from "../db/schema.ts";
import { findOrCreatePlayer, findPlayer } from "../players/queries.ts";
import { addDailyScore, type DailyKey, readDailyLeaderboard } from "./queries.ts";

interface LoadedChallenge {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly scoring: Scoring;
  readonly key: DailyKey;
}

/** Finds a challenge's rules and leaderboard without dealing it, since a deal can take a second. */
async function loadChallenge({ game: id, day, language }: DailyQuery): Promise<Result<LoadedChallenge, Refusal>> {
  const game = findGame(id);
  if (!game) return fail({ code: "unknown-game", game: id });
  const { default: rules } = await game.rules();
  const setup = setupOf({ game, day, language });
  const options = checkSetup(rules, setup.options, setup.players.length);
  if (!options.ok) return options;
  const scoring = rules.scoring(options.value, setup.players.length);
  return ok({ rules, setup, scoring, key: { game: id, day, category: categoryKey(scoring.mode) } });
}

/** Plays the moves again and returns the score. The player's own stamps are not trusted. */
async function verifyScore(
  { rules, setup, scoring }: LoadedChallenge,
  entries: DailyAttempt["entries"],
): Promise<Result<number, Refusal>> {
  const started = Match.start(rules, setup);
  if (!started.ok) return started;
  const match = await started.value.prepare();
  for (const [index, { seat, at, move, act }] of entries.entries()) {
    const entry = act ? match.undo(seat, at) : match.play(seat, move, at);
    // A page of another release may stamp from other data, such as a longer word list. Such a move just scores nothing.
    if (!entry.ok && entry.error.code !== rules.stamps?.refusalCode) return fail({ ...entry.error, entry: index + 1 });
  }
  const { result, header } = match;
  const score = result && header.marks.length === 0 ? scoreOf(scoring, result, 0) : undefined;
  return score === undefined ? fail({ code: "daily-no-score" }) : ok(score);
}

export async function readDaily(db: Database, query: DailyQuery): Promise<Result<DailyLeaderboard, Refusal>> {
  const challenge = await loadChallenge(query);
  return challenge.ok ? ok(await readDailyLeaderboard(db, challenge.value.key)) : challenge;
}

/**
 * Only a player's first attempt counts. Yesterday's leaderboard stays open, for an attempt that ran past midnight.
 * `countAttempt` applies the rate limit, and only to an attempt that has to be replayed, because an end screen posts its
 * attempt each time that it opens.
 */
export async function enterDaily(
  db: Database,
  attempt: DailyAttempt,
  now: number,
  countAttempt: () => Promise<Refusal | undefined>,
): Promise<Result<DailyLeaderboard, Refusal>> {
  const challenge = await loadChallenge(attempt);
  if (!challenge.ok) return challenge;
  const { key, scoring } = challenge.value;
  if (key.day > dayOf(now)) return fail({ code: "daily-not-yet" });
  const current = await readDailyLeaderboard(db, key, await findPlayer(db, attempt.token));
  if (key.day < dayBefore(dayOf(now)) || current.lines.some(({ yours }) => yours)) return ok(current);
  const limited = await countAttempt();
  if (limited) return fail(limited);
  const score = await verifyScore(challenge.value, attempt.entries);
  if (!score.ok) return score;
  const player = await findOrCreatePlayer(db, attempt.token);
  const row = { ...key, player, score: score.value, sort_key: sortKeyOf(scoring, score.value), time: now };
  await addDailyScore(db, row, attempt.name);
  return ok(await readDailyLeaderboard(db, key, player));
}
