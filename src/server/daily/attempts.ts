import { type Challenge, setupOf } from "../../catalog/daily.ts";
import { findGame } from "../../catalog/games.ts";
import { dayBefore, dayOf } from "../../kernel/calendar.ts";
import type { Refusal, Scoring } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { categoryKey, scoreOf, sortKeyOf } from "../../kernel/score.ts";
import type { DailyTry, DayTable, WhichDaily } from "../../protocol/requests.ts";
import type { DayTables } from "./queries.ts";

async function open({ game: id, day, language }: WhichDaily): Promise<Result<Match, Refusal>> {
  const game = findGame(id);
  if (!game) return fail({ code: "unknown-game", game: id });
  const challenge: Challenge = { game, day, language };
  return Match.start((await game.rules()).default, setupOf(challenge));
}

const scoringOf = ({ rules, options, players }: Match): Scoring => rules.scoring(options, players.length);

/** A page of another release has another word list. A word that the server lacks scores nothing, and the try goes on. */
const UNKNOWN_WORD = "not-a-word";

/** Plays the moves afresh, so that no stamp of the player's is trusted. */
async function referee(match: Match, entries: DailyTry["entries"]): Promise<Result<number, Refusal>> {
  await match.prepare();
  for (const [index, { seat, at, move, act }] of entries.entries()) {
    const verdict = act ? match.undo(seat, at) : match.play(seat, move, at);
    if (!verdict.ok && verdict.error.code !== UNKNOWN_WORD) return fail({ ...verdict.error, entry: index + 1 });
  }
  const { result, header } = match;
  const score = result && header.marks.length === 0 ? scoreOf(scoringOf(match), result, 0) : undefined;
  return score === undefined ? fail({ code: "daily-no-score" }) : ok(score);
}

export async function readDaily(tables: DayTables, which: WhichDaily): Promise<Result<DayTable, Refusal>> {
  const match = await open(which);
  return match.ok ? ok(await tables.read({ ...which, mode: categoryKey(scoringOf(match.value).mode) })) : match;
}

/**
 * A player's first try keeps its place. Yesterday's table stays open, for a try that ran past midnight. `count` applies
 * the rate limit, and only to a try that has to be replayed: an end screen posts its try each time that it opens.
 */
export async function enterDaily(
  tables: DayTables,
  tried: DailyTry,
  player: string,
  now: number,
  count: () => Promise<Refusal | undefined>,
): Promise<Result<DayTable, Refusal>> {
  const match = await open(tried);
  if (!match.ok) return match;
  const { game, day, name } = tried;
  const scoring = scoringOf(match.value);
  const table = { game, day, mode: categoryKey(scoring.mode) };
  if (day > dayOf(now)) return fail({ code: "daily-not-yet" });
  const standing = await tables.read(table, player);
  if (day < dayBefore(dayOf(now)) || standing.lines.some(({ yours }) => yours)) return ok(standing);
  const limited = await count();
  if (limited) return fail(limited);
  const score = await referee(match.value, tried.entries);
  if (!score.ok) return score;
  await tables.enter({
    ...table,
    player,
    name,
    score: score.value,
    place: sortKeyOf(scoring, score.value),
    time: now,
  });
  return ok(await tables.read(table, player));
}
