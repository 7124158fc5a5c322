import { type Entries, flattenQuotedCells, oneWordOfEach } from "./word-columns.ts";
import { jsonEntries } from "./word-json.ts";
import { cellsOf, detectLayout, type Layout, NUMBER_LINE } from "./word-layout.ts";

const ONLY_LETTERS = /^\p{L}+$/u;

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => /[^\s,;|"]/.test(line));
}

const ENTRIES_IN_LINE = {
  all: cellsOf,
  lines: (line: string): string[] => line.split(/[\t;,|]/).flatMap((cell) => cellsOf(cell).join(" ") || []),
  hunspell: (line: string): string[] => [line.trim().replace(/[/\s].*/, "")],
};

function* entriesIn(lines: readonly string[], layout: keyof typeof ENTRIES_IN_LINE): Generator<string> {
  for (const line of lines) {
    if (ONLY_LETTERS.test(line)) yield line;
    else if (!NUMBER_LINE.test(line)) yield* ENTRIES_IN_LINE[layout](line);
  }
}

/** The entries of a word list, in the layout that is `wanted` or else the one that it seems to have. */
export function readEntries(text: string, wanted?: Layout): Entries & { readonly layout: Layout } {
  const json = jsonEntries(text);
  if (json) return { layout: "lines", titles: [], entries: json };
  const lines = linesOf(text);
  const layout = wanted ?? detectLayout(lines);
  if (layout !== "first") return { layout, titles: [], entries: entriesIn(lines, layout) };
  return { layout, ...oneWordOfEach(linesOf(flattenQuotedCells(text)).filter((line) => !NUMBER_LINE.test(line))) };
}
