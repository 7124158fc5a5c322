// Splits the text of a player's word list into entries, choosing the reader for its format and layout.

import { withoutComments } from "./text.ts";
import { type Entries, flattenQuotedCells, oneWordOfEach } from "./word-columns.ts";
import { jsonEntries } from "./word-json.ts";
import { cellsOf, detectLayout, type ListLayout, NUMBER_LINE, shareOf } from "./word-layout.ts";

const ONLY_LETTERS = /^\p{L}+$/u;
const PREFIX = /^[ "]*(l['’]|(le|la|les|un|une|des|the|an?|to|der|die|das|el|los|las|\p{L}+ \d+ ?:) )/gimu;
const SAMPLED_CHARACTERS = 20_000;

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => /[^\s,;|"]/.test(line));
}

/** Removes what most lines of a school list put before their words: an article, or a label such as "Week 1:". */
function withoutPrefixes(text: string): string {
  const sample = linesOf(text.slice(0, SAMPLED_CHARACTERS));
  return sample.length > 1 && shareOf(sample, (line) => line.match(PREFIX)) > 0.5 ? text.replace(PREFIX, "") : text;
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
export function readEntries(fileText: string, wanted?: ListLayout): Entries & { readonly layout: ListLayout } {
  const text = withoutComments(fileText);
  // In a JSON string, what looks like a comment is not one.
  const json = jsonEntries(fileText) ?? jsonEntries(text);
  if (json) return { layout: "lines", titles: [], entries: json };
  const bare = withoutPrefixes(text);
  const lines = linesOf(bare);
  const layout = wanted ?? detectLayout(lines);
  if (layout !== "first") return { layout, titles: [], entries: entriesIn(lines, layout) };
  return { layout, ...oneWordOfEach(linesOf(flattenQuotedCells(bare)).filter((line) => !NUMBER_LINE.test(line))) };
}
