// Extracts the words from a word list that is written in JSON.

import { HEADERS } from "./word-columns.ts";

/** An object with this many fields is a dictionary, which may well have "word" among its words. */
const MAX_FIELDS = 20;

function namedField(record: object): unknown {
  return Object.entries(record).find(([name]) => HEADERS.includes(name.toLowerCase()))?.[1];
}

/**
 * Returns an array item's word. In a row or an object, that is the field with a name like "word", or its first string.
 */
function wordsInItem(item: unknown): string[] {
  if (typeof item !== "object" || item === null) return wordsInJson(item);
  return wordsInJson(namedField(item) ?? Object.values(item).find((value) => typeof value === "string"));
}

function wordsInJson(data: unknown): string[] {
  if (typeof data === "string") return [data];
  if (typeof data !== "object" || data === null) return [];
  if (Array.isArray(data)) return data.flatMap(wordsInItem);
  const values = Object.values(data);
  const arrays = values.filter(Array.isArray);
  const isByTheme = arrays.length > 0 && arrays.every(({ length }) => length > 1);
  const list = namedField(data) ?? (isByTheme ? arrays.flat() : undefined);
  return list !== undefined && values.length < MAX_FIELDS ? wordsInJson(list) : Object.keys(data);
}

/** Reads an array of words or of objects, or an object keyed by word. Returns undefined if the text is not JSON. */
export function jsonEntries(text: string): string[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return wordsInJson(JSON.parse(text));
  } catch {
    return undefined;
  }
}
