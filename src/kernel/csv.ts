// Writes CSV that opens right in a spreadsheet of a given language.

import { stringify } from "csv-stringify/sync";
import { LANGUAGES } from "./interface-languages.ts";
import type { Language } from "./language.ts";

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
function asText(text: string): string {
  return NOT_READ_AS_TEXT.test(text) ? `'${text}` : text;
}

/** A string stays text, and a number stays a number. The byte order mark tells Excel that the file is UTF-8. */
export function makeCsv(rows: readonly (readonly (string | number | undefined)[])[], language: Language): string {
  const hasDecimalComma = (0.5).toLocaleString(language).includes(",");
  return stringify([...rows], {
    bom: true,
    // Where a comma marks decimals, as in French, spreadsheets expect semicolons between cells.
    delimiter: hasDecimalComma ? ";" : ",",
    record_delimiter: "windows",
    escape_formulas: true,
    // A text with the other language's delimiter stays whole, whichever the spreadsheet expects.
    quoted_match: /[,;\t]/,
    cast: {
      string: asText,
      // A minus sign would otherwise be escaped as a formula, and a decimal comma quoted.
      number: (number) => ({
        value: String(number).replace(".", hasDecimalComma ? "," : "."),
        escape_formulas: false,
        quoted_match: [],
      }),
    },
  });
}
