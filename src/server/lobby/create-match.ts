import { randomInt } from "node:crypto";
import { findGame } from "../../catalog/games.ts";
import type { Refusal } from "../../kernel/game.ts";
import { Match } from "../../kernel/match.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import type { Invitation } from "../../protocol/requests.ts";
import { invitationTo, type MatchStore } from "../matches/match-store.ts";
import type { MatchMetadata } from "../matches/metadata.ts";

/** No vowel, so that a code spells nothing, and no two signs that look alike. */
const CODE_SIGNS = "BCDFGHJKLMNPQRTVWXZ3479";
const CODE_LENGTH = 6;

export interface MatchRequest extends Pick<MatchMetadata, "seats" | "moveSeconds"> {
  readonly game: string;
  readonly options: Readonly<Record<string, unknown>>;
  readonly quick?: boolean;
}

/** As people type it. */
export function parseCode(typed: string): string {
  return typed.toUpperCase().replace(/[^A-Z\d]/g, "");
}

function freshCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_SIGNS[randomInt(CODE_SIGNS.length)]).join("");
}

/** Stores a new match, unless a table already waits for the same quick match. */
export async function found(
  store: MatchStore,
  { game: id, options, seats, moveSeconds, quick }: MatchRequest,
): Promise<Result<Invitation, Refusal>> {
  const game = findGame(id);
  if (!game) return fail({ code: "unknown-game", game: id });
  if (seats.some(({ bot }) => bot && !game.botLevels.includes(bot))) return fail({ code: "no-such-bot" });
  const match = Match.start((await game.rules()).default, { game: id, options, players: seats });
  if (!match.ok) return match;
  if (match.value.rules.browserOnly?.(match.value.options)) return fail({ code: "not-online" });
  const { players: _, entries: __, ...header } = match.value.record;
  const key = quick ? JSON.stringify([id, header.options]) : undefined;
  const clock = match.value.rules.realTime ? undefined : moveSeconds;
  for (;;) {
    const waiting = key && (await store.find("quick", key));
    if (waiting) return ok(waiting);
    const paper = {
      header,
      code: freshCode(),
      seats,
      moveSeconds: clock,
      quick: key,
      ranked: seats.length === 1,
      chat: [],
    };
    if (await store.add(paper)) return ok(invitationTo(paper));
  }
}
