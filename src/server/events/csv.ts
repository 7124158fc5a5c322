// Writes an event's results as CSV, for a spreadsheet.

import { findGame } from "../../catalog/games.ts";
import { makeCsv } from "../../kernel/csv.ts";
import type { Language } from "../../kernel/language.ts";
import { must } from "../../kernel/result.ts";
import type { PlayerResults } from "../../protocol/event-responses.ts";
import type { RoundRow } from "./tables.ts";
import { loadEventTexts } from "./texts.ts";

/** An arena has only the first two, and most races no cost. */
const ROUND_COLUMNS = ["rank", "points", "score", "cost"] as const;

/** `rounds` are those that have started. */
export async function resultsCsv(
  players: readonly PlayerResults[],
  rounds: readonly Pick<RoundRow, "round" | "game" | "kind">[],
  language: Language,
): Promise<string> {
  const t = await loadEventTexts(language);
  const hasTeams = players.some(({ team }) => team);
  const header = [t("csv.rank"), t("csv.name"), t("csv.points"), ...(hasTeams ? [t("csv.team")] : [])];
  const roundColumns = [];
  for (const [index, { round, game, kind }] of rounds.entries()) {
    const { name } = (await must(findGame(game)).text(language)).default;
    const hasCost = players.some((player) => player.rounds[index]?.cost);
    const count = kind === "race" ? 3 + Number(hasCost) : 2;
    for (const column of ROUND_COLUMNS.slice(0, count)) {
      header.push(t(`csv.round.${column}`, { round, game: name }));
      roundColumns.push({ index, column });
    }
  }
  const rows = [];
  for (const { rank, name, points, team, rounds: results } of players)
    rows.push([
      rank,
      name,
      points,
      ...(team ? [t(`eventNames.teams.${team}`)] : []),
      ...roundColumns.map(({ index, column }) => results[index]?.[column]),
    ]);
  return makeCsv([header, ...rows], language);
}
