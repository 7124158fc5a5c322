// Words the rounds, ranks and codes of an event.

import { findGame } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { must } from "../../kernel/result.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import type { Round, RoundResult } from "../../protocol/event-responses.ts";
import type { Locale } from "../../ui/locale.ts";
import { localeFor } from "../shell/language.ts";

export function gameOf({ game }: Pick<Round, "game">): Manifest {
  return must(findGame(game));
}

/** Such as "Hidden Words · race". */
export function formatRound({ game, kind }: Pick<Round, "game" | "kind">, { t, language }: Locale): string {
  return t(`events.roundName.${kind}`, { game: localeFor(language, game).t("name") });
}

/** Says in one line how a round is won. */
export function formatGoal({ game, kind }: Round, { t, language }: Locale): string {
  return kind === "race" ? localeFor(language, game).t("event.goal") : t("events.arenaGoal");
}

/** Such as "3rd". */
export function formatRank(rank: number, { t, language }: Locale): string {
  const form = new Intl.PluralRules(language, { type: "ordinal" }).select(rank);
  return t(uncheckedKey(`events.ordinal.${form}`), { rank });
}

/** A race's point for playing does not count. */
export function hasScored({ score, points }: RoundResult): boolean {
  return (score ?? points) > 0;
}

/** What a round's ranking is sorted by: a race's score, or an arena's points. */
export function formatScore({ game, kind }: Round, result: RoundResult, { language, formatNumber }: Locale): string {
  if (kind === "arena") return formatNumber(result.points);
  return result.score === undefined ? "–" : localeFor(language, game).t("event.score", { ...result });
}

/** Cuts a code in two, so that it is easier to read from afar. */
export function formatCode(code: string): string {
  return `${code.slice(0, code.length / 2)}\u00a0${code.slice(code.length / 2)}`;
}
