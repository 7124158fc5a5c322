// Looks up a word's base form and definition in the tables of meanings that the site serves.

import * as v from "valibot";
import type { Dictionary } from "../../../../kernel/dictionary.ts";
import { fold } from "../../rules/letters.ts";

const MAX_SENSES = 3;

/** One way to read a word. Only English has a `part` of speech and a `definition`. */
export interface Sense {
  readonly headword: string;
  readonly part?: string;
  readonly definition?: string;
}

/**
 * A table as lists/meanings.mjs writes it. A row is a headword, the start of its forms, their endings, and its meaning.
 */
const tableSchema = v.array(
  v.tuple([v.string(), v.string(), v.string(), v.optional(v.string()), v.optional(v.string())]),
);

/**
 * Returns a word's senses from a table: only those of its exact spelling if there are any, since PÊCHE is not PÉCHÉ.
 */
export function sensesIn(table: unknown, spelling: string): Sense[] {
  const letters = fold(spelling);
  const found = v.parse(tableSchema, table).flatMap(([headword, start, endings, part, definition]) => {
    const forms = letters.startsWith(fold(start)) ? endings.split(",").map((ending) => start + ending) : [];
    const same = forms.filter((form) => fold(form) === letters);
    return same.length > 0 ? [{ exact: same.includes(spelling), sense: { headword, part, definition } }] : [];
  });
  const best = found.some(({ exact }) => exact) ? found.filter(({ exact }) => exact) : found;
  return best.slice(0, MAX_SENSES).map(({ sense }) => sense);
}

const ADDRESSES = import.meta.glob<string>("../../generated/meanings/*.json", {
  query: "?url",
  import: "default",
  eager: true,
});

/** Fetches the table of this word's first letter from the site itself. Rejects if it cannot be reached. */
export async function lookUp(language: Dictionary, spelling: string): Promise<Sense[]> {
  const address = ADDRESSES[`../../generated/meanings/${language}-${fold(spelling).charAt(0)}.json`];
  return address ? sensesIn(await (await fetch(address)).json(), spelling) : [];
}
