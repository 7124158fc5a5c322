// A league's results, and the columns of its standings, which the terminal, the spreadsheet and the page share.

import type { Scoring } from "../../kernel/game.ts";
import { type Translate, uncheckedKey } from "../../kernel/translate.ts";
import type { ForfeitGroup } from "../arena/forfeits.ts";
import type { LeagueKind } from "./schedule.ts";
import type { Standing } from "./standings.ts";

export interface League {
  readonly kind: LeagueKind;
  readonly scoring: Scoring;
  readonly games: number;
  readonly seed: string;
  readonly standings: readonly Standing[];
  readonly forfeits: readonly ForfeitGroup[];
  /** The entries of the folder that are not bots. */
  readonly skipped: readonly string[];
}

/** The counts that each kind of league shows after the score. */
export const COUNT_COLUMNS = {
  contest: ["won", "drawn", "lost", "forfeits"],
  solo: ["matches", "forfeits"],
  team: ["won", "lost", "forfeits"],
} as const satisfies Record<LeagueKind, readonly (keyof Standing)[]>;

export function scoreHeading({ kind, scoring }: League, t: Translate): string {
  if (kind === "solo") return t("league.mean", { stat: t(uncheckedKey(`stats.${scoring.stat}`)) });
  return t(kind === "team" ? "league.winRate" : "league.points");
}

export function headingsOf(league: League, t: Translate): string[] {
  const counts = COUNT_COLUMNS[league.kind].map((column) => t(`league.${column}`));
  return [t("league.rank"), t("league.bot"), scoreHeading(league, t), t("league.margin"), ...counts];
}

export function formatSummary({ kind, games, standings }: League, t: Translate): string {
  return t(`league.about.${kind}`, { bots: standings.length, count: games });
}

export function formatSkipped(skipped: readonly string[], t: Translate): string[] {
  return skipped.length > 0 ? [t("league.skipped", { names: skipped.join(", ") })] : [];
}

export function formatNotes({ kind, skipped }: League, t: Translate): string[] {
  return [t(`league.scoring.${kind}`), t("league.marginAbout"), ...formatSkipped(skipped, t)];
}
