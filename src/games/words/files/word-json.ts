import { HEADERS } from "./word-columns.ts";

function wordsInJson(data: unknown): string[] {
  if (typeof data === "string") return [data];
  if (typeof data !== "object" || data === null) return [];
  if (Array.isArray(data)) return data.flatMap((item) => wordsInJson(Array.isArray(item) ? item[0] : item));
  const fields = Object.entries(data);
  const list = fields.find(([name]) => HEADERS.includes(name.toLowerCase()));
  // A dictionary of many words may well have "word" among them.
  return list && fields.length < 20 ? wordsInJson(list[1]) : Object.keys(data);
}

/** The words of a list in JSON: an array of words or of records, or an object by word. Nothing if it is not JSON. */
export function jsonEntries(text: string): string[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return wordsInJson(JSON.parse(text));
  } catch {
    return undefined;
  }
}
