import { type AliasedRawBuilder, sql } from "kysely";
import * as v from "valibot";
import type { Scoring } from "../../kernel/game.ts";
import { type Entry, headerSchema } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { isEmbedded } from "../db/database.ts";
import type { Database } from "../db/schema.ts";
import type { MatchMetadata } from "./metadata.ts";

/** A column selected with `storedText`. */
export type StoredText = string | ArrayBuffer;

/** The value of a JSON column, or what is wrong with it. The reason never quotes the text, which may hold a seed. */
type Parsed<Value> = Result<Value, string>;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

// These check only the shape that the server relies on. Whether a match replays is for the referee to say.
const paperSchema = v.object({
  header: v.object({
    ...v.pick(headerSchema, ["id", "game", "rules", "options", "seed"]).entries,
    marks: v.array(v.string()),
  }),
  code: v.string(),
  seats: v.array(v.object({ name: v.string(), bot: v.optional(v.string()), player: v.optional(v.string()) })),
  chat: v.array(v.object({ seat: v.number(), text: v.string() })),
});
const entrySchema = v.object({ at: v.number(), seat: v.number() });
const scoringSchema = v.object({ mode: v.record(v.string(), v.unknown()), stat: v.string() });

/** Selects a column of free text, for `textOf`. SQLite gives its bytes, since libsql aborts the process on invalid UTF-8. */
export function storedText<Column extends string>(db: Database, column: Column): AliasedRawBuilder<StoredText, Column> {
  const reference = sql.ref<StoredText>(column);
  return (isEmbedded(db) ? sql<StoredText>`cast(${reference} as blob)` : reference).as(column);
}

export function textOf(stored: StoredText): string {
  return typeof stored === "string" ? stored : decoder.decode(stored);
}

function parseJson<Value>(schema: v.GenericSchema, column: string, stored: StoredText): Parsed<Value> {
  let value: Value;
  try {
    value = JSON.parse(textOf(stored));
  } catch {
    return fail(`${column} is not JSON`);
  }
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  return issue ? fail(`${column} is not valid at ${v.getDotPath(issue) ?? "its root"}`) : ok(value);
}

export function parsePaper({ id, paper }: { readonly id: string; readonly paper: StoredText }): Parsed<MatchMetadata> {
  const parsed = parseJson<MatchMetadata>(paperSchema, "matches.paper", paper);
  return parsed.ok && parsed.value.header.id !== id ? fail("matches.paper has another id") : parsed;
}

/** `index` is the row's place among those of its match, which have no gap. */
export function parseEntry(
  row: { readonly sequence: number; readonly entry: StoredText },
  index: number,
): Parsed<Entry> {
  return row.sequence === index
    ? parseJson(entrySchema, `entry ${index}`, row.entry)
    : fail(`entry ${index} is missing`);
}

export function parseScoring(scoring: StoredText): Parsed<Scoring> {
  return parseJson(scoringSchema, "scores.scoring", scoring);
}
