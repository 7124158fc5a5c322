// Loads a daily challenge, and checks an attempt at it by playing its moves again.

import { setupOf } from "../../catalog/daily.ts";
import { findGame } from "../../catalog/games.ts";
import type { Refusal, Rules, Scoring } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import type { Setup } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { categoryKey, scoreOf } from "../../kernel/score.ts";
import { checkSetup } from "../../kernel/setup.ts";
import type { DailyAttempt, DailyQuery } from "../../protocol/requests.ts";
import type { DailyKey } from "./queries.ts";

interface LoadedChallenge {
  readonly rules: Rules;
  readonly setup: Setup;
  readonly scoring: Scoring;
  readonly key: DailyKey;
}

/** Finds a challenge's rules and leaderboard without dealing it, since a deal can take a second. */
export async function loadChallenge({
  game: id,
  day,
  language,
}: DailyQuery): Promise<Result<LoadedChallenge, Refusal>> {
  const game = findGame(id);
  if (!game) return fail({ code: "unknown-game", game: id });
  const { default: rules } = await game.rules();
  const setup = setupOf({ game, day, language });
  const options = checkSetup(rules, setup.options, setup.players.length);
  if (!options.ok) return options;
  const scoring = rules.scoring(options.value, setup.players.length);
  return ok({ rules, setup, scoring, key: { game: id, day, category: categoryKey(scoring.mode) } });
}

/** Plays the moves again and returns the score. The player's own stamps are not trusted. It runs in a worker. */
export async function verifyDailyScore({ entries, ...query }: DailyAttempt): Promise<Result<number, Refusal>> {
  const challenge = await loadChallenge(query);
  if (!challenge.ok) return challenge;
  const { rules, setup, scoring } = challenge.value;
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
