// Reports a league's results: as lines for the terminal, and as files.

import { join } from "node:path";
import type { Manifest } from "../../games/manifest.ts";
import { makeCsv } from "../../kernel/csv.ts";
import type { Language } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";
import { formatForfeits } from "../arena/forfeits.ts";
import { writeOutputFile } from "../output-file.ts";
import { tabulate } from "../terminal.ts";
import { loadTexts } from "../texts.ts";
import { makePage, RECORDS_FOLDER } from "./page.ts";
import { COUNT_COLUMNS, formatNotes, formatSummary, headingsOf, type League } from "./table.ts";

export interface LeagueFiles {
  readonly page: string;
  readonly csv: string;
  readonly records: string;
}

export function filesIn(folder: string, csv = join(folder, "standings.csv")): LeagueFiles {
  return { page: join(folder, "index.html"), csv, records: join(folder, RECORDS_FOLDER) };
}

export function formatLeague(league: League, files: LeagueFiles, t: Translate): string[] {
  const rows = league.standings.map((standing) => [
    String(standing.rank),
    standing.builtIn ? `${standing.bot} (${t("league.builtIn")})` : standing.bot,
    standing.score.toFixed(1),
    standing.margin === undefined ? "" : `± ${standing.margin.toFixed(1)}`,
    ...COUNT_COLUMNS[league.kind].map((column) => String(standing[column])),
  ]);
  return [
    `${t("league.title", { game: t("name") })}, seed ${league.seed}`,
    formatSummary(league, t),
    ...formatForfeits(league.forfeits, t),
    "",
    ...tabulate([headingsOf(league, t), ...rows], (column) => column !== 1),
    "",
    ...formatNotes(league, t),
    "",
    ...tabulate(
      [
        ["Page:", files.page],
        ["Spreadsheet:", files.csv],
        ["Records:", files.records],
      ],
      () => false,
    ),
  ];
}

export async function writeLeague(
  league: League,
  files: LeagueFiles,
  game: Manifest,
  language: Language,
): Promise<void> {
  const t = await loadTexts(language, game);
  const rounded = (value: number | undefined): number | undefined => value && Number(value.toFixed(1));
  const rows = league.standings.map((standing) => [
    standing.rank,
    standing.bot,
    rounded(standing.score),
    rounded(standing.margin),
    ...COUNT_COLUMNS[league.kind].map((column) => standing[column]),
  ]);
  await writeOutputFile(files.page, await makePage(league, { language, t, accent: game.accent }));
  await writeOutputFile(files.csv, makeCsv([headingsOf(league, t), ...rows], language));
}
