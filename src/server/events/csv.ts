// Writes an event's results as CSV, for a spreadsheet.

import { stringify } from "csv-stringify/sync";
import { findGame } from "../../catalog/games.ts";
import { LANGUAGES } from "../../kernel/interface-languages.ts";
import type { Language } from "../../kernel/language.ts";
import { must } from "../../kernel/result.ts";
import type { PlayerResults } from "../../protocol/event-responses.ts";
import type { RoundRow } from "./tables.ts";
import { loadEventTexts } from "./texts.ts";

/** An arena has only the first two, and most races no cost. */
const ROUND_COLUMNS = ["rank", "points", "score", "cost"] as const;

const MONTHS = LANGUAGES.flatMap((language) =>
  (["long", "short"] as const).flatMap((month) => {
    const format = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, index) => format.format(Date.UTC(2000, index)).replace(".", ""));
  }),
);

/** What a spreadsheet reads as a number, a date, a time, a truth value or an error, even between quotes: 007, 1/2, May 5, VRAI. */
const NOT_READ_AS_TEXT = new RegExp(
  `^([\\p{Sc}(.,\\s]*\\d|(${MONTHS.join("|")})\\W*\\d|(true|false|vrai|faux)$|#)`,
  "iu",
);

/** An apostrophe keeps a cell as text. The library adds one to what looks like a formula. */
function asText(name: string): string {
  return NOT_READ_AS_TEXT.test(name) ? `'${name}` : name;
}

/** Where a comma marks decimals, as in French, spreadsheets expect semicolons between cells. */
function delimiterFor(language: Language): string {
  return (0.5).toLocaleString(language).includes(",") ? ";" : ",";
}

/** `rounds` are those that have started. The byte order mark tells Excel that the file is UTF-8. */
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
      asText(name),
      points,
      ...(team ? [t(`eventNames.teams.${team}`)] : []),
      ...roundColumns.map(({ index, column }) => results[index]?.[column]),
    ]);
  return stringify([header, ...rows], {
    bom: true,
    delimiter: delimiterFor(language),
    record_delimiter: "windows",
    escape_formulas: true,
    // A name with the other language's delimiter stays whole, whichever the spreadsheet expects.
    quoted_match: /[,;\t]/,
  });
}
