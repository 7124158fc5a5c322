// Creates an online match: checks its game, options and seats, gives it a short code, and stores it.

import { findGame } from "../../catalog/games.ts";
import type { Refusal } from "../../kernel/game.ts";
import { newRecord } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { checkSetup } from "../../kernel/setup.ts";
import type { Invitation } from "../../protocol/responses.ts";
import { randomCode } from "../codes.ts";
import type { MatchStore } from "../matches/match-store.ts";
import { canBeRated, type MatchMetadata } from "../matches/metadata.ts";

const CODE_LENGTH = 6;

export interface MatchRequest extends Pick<MatchMetadata, "game" | "options" | "seats" | "moveSeconds" | "days"> {
  readonly quick?: boolean;
}

/** `createMatch`, counted against the rate limit of the caller's address. */
export type CreateMatch = (request: MatchRequest, address: string) => Promise<Result<Invitation, Refusal>>;

/** Stores a new match. For a quick match, returns the one that already waits with the same options, if there is one. */
export async function createMatch(
  store: Pick<MatchStore, "find" | "add">,
  { game, options: given, seats, moveSeconds, days, quick = false }: MatchRequest,
): Promise<Result<Invitation, Refusal>> {
  const manifest = findGame(game);
  if (!manifest) return fail({ code: "unknown-game", game });
  if (seats.some(({ bot }) => bot && !manifest.botLevels.includes(bot))) return fail({ code: "no-such-bot" });
  const { default: rules } = await manifest.rules();
  if (days && (moveSeconds || rules.realTime))
    return fail({ code: moveSeconds ? "days-and-clock" : "days-in-real-time" });
  if (seats.some(({ rated }) => rated) && !canBeRated(rules, seats)) return fail({ code: "cannot-be-rated" });
  const asked = checkSetup(rules, given, seats.length);
  if (!asked.ok) return asked;
  const withDays = days ? rules.optionsForDays?.(asked.value) : undefined;
  const checked = withDays ? checkSetup(rules, { ...given, ...withDays }, seats.length) : asked;
  if (!checked.ok) return checked;
  // The match is not dealt until it starts, since a deal can be slow.
  const {
    id,
    date,
    seed,
    options,
    rules: version,
  } = newRecord({ game, options: checked.value, players: seats }, rules);
  if (rules.browserOnly?.(options)) return fail({ code: "not-online" });
  const quickKey = quick ? JSON.stringify([game, options]) : undefined;
  const metadata: Omit<MatchMetadata, "code"> = {
    id,
    date,
    game,
    options,
    seed,
    seats,
    quick,
    rules: version,
    status: "lobby",
    moveSeconds: rules.realTime ? undefined : moveSeconds,
    days,
    ranked: seats.length === 1,
    chat: [],
  };
  // Adding fails when the code is taken, or when another request has just created the same quick match.
  for (;;) {
    const waiting = quickKey && (await store.find("quick_key", quickKey));
    if (waiting) return ok(waiting);
    const code = randomCode(CODE_LENGTH);
    if (await store.add({ ...metadata, code }, quickKey)) return ok({ id, game, code });
  }
}
