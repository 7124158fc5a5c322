// Reads matches from their SQL rows. A row may be damaged, so each is checked, and a failure names its column.

import type { AliasedRawBuilder } from "kysely";
import * as v from "valibot";
import type { Seat } from "../../kernel/game.ts";
import { type Entry, headerSchema } from "../../kernel/record.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { matchStatusSchema } from "../../protocol/responses.ts";
import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { MatchSettings, Occupant } from "./metadata.ts";
import type { MatchRow } from "./tables.ts";

/** A value, or what is wrong with its row. The reason never quotes the row, which may hold a seed. */
export type Parsed<Value> = Result<Value, string>;

const FREE_TEXT_COLUMNS = ["game", "options", "seed", "date", "rematch", "event"] as const;
const OTHER_COLUMNS = [
  "id",
  "code",
  "status",
  "rules",
  "move_seconds",
  "move_days",
  "quick",
  "ranked",
  "sealed",
  "paused",
  "chat_off",
] as const;

// These schemas check only the shape that the server relies on. Whether a match replays is for the referee to say.
const matchRowSchema = v.object({
  ...v.pick(headerSchema, ["id", "date", "game", "rules", "seed"]).entries,
  options: v.pipe(v.string(), v.parseJson(), headerSchema.entries.options),
  code: v.string(),
  status: matchStatusSchema,
  move_seconds: v.nullable(v.number()),
  move_days: v.nullable(v.number()),
  quick: v.number(),
  ranked: v.number(),
  rematch: v.nullable(v.string()),
  event: v.nullable(v.string()),
  sealed: v.number(),
  paused: v.number(),
  chat_off: v.number(),
});

const entrySchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ at: v.number(), seat: v.number() }));

/** The columns of `matches` to select for `parseSettings`. */
export function settingsColumns(
  db: Database,
): ((typeof OTHER_COLUMNS)[number] | AliasedRawBuilder<string, (typeof FREE_TEXT_COLUMNS)[number]>)[] {
  return [...OTHER_COLUMNS, ...FREE_TEXT_COLUMNS.map((column) => freeText(db, column))];
}

export function parseSettings(row: object): Parsed<MatchSettings> {
  const parsed = v.safeParse(matchRowSchema, row, { abortEarly: true });
  if (!parsed.success) return fail(`matches.${parsed.issues[0].path?.[0].key} is not valid`);
  const { move_seconds, move_days, quick, ranked, rematch, event, sealed, paused, chat_off, ...rest } = parsed.output;
  return ok({
    ...rest,
    moveSeconds: move_seconds ?? undefined,
    days: move_days ?? undefined,
    quick: quick === 1,
    ranked: ranked === 1,
    rematch: rematch ?? undefined,
    event: event ? { id: event, sealed: sealed === 1, paused: paused === 1, chatOff: chat_off === 1 } : undefined,
  });
}

/** `index` is the row's place among the entries of its match, which have no gap. */
export function parseEntry(row: { readonly sequence: number; readonly entry: string }, index: number): Parsed<Entry> {
  if (row.sequence !== index) return fail(`entry ${index} is missing`);
  const parsed = v.safeParse(entrySchema, row.entry);
  return parsed.success ? ok(parsed.output as Entry) : fail(`entry ${index} is not valid`);
}

/** Reads the seats of these matches, and returns a function that picks out those of one. */
export async function readSeats(
  db: Database,
  ids: readonly string[],
): Promise<(match: Pick<MatchRow, "id" | "seat_count">) => Parsed<Occupant[]>> {
  const rows = await db
    .selectFrom("match_players")
    .select(["match", "seat", "player", "bot", "program", "challenge", "rated"])
    // For a join on a long list of matches, PostgreSQL would read every player and every name.
    .select(({ selectFrom }) => [
      selectFrom("player_names").select(freeText(db, "name")).whereRef("id", "=", "name_id").as("name"),
      selectFrom("players").select("banned").whereRef("id", "=", "match_players.player").as("banned"),
    ])
    .where("match", "in", ids)
    .orderBy("seat")
    .execute();
  return ({ id, seat_count }) => {
    const seats = rows.filter(({ match }) => match === id);
    if (seats.length !== seat_count) return fail("a row of match_players is missing");
    return ok(
      seats.map(({ name, bot, player, program, challenge, rated, banned }) => ({
        name: name ?? "",
        ...(bot && { bot }),
        ...(player && { player }),
        ...(program === 1 && { program: true }),
        ...(challenge && { challenge }),
        ...(rated === 1 && { rated: true }),
        ...(player && (name === null || banned === 1) && { removed: true }),
      })),
    );
  };
}

export async function readDueDates(db: Database, match: string): Promise<Map<Seat, number>> {
  const rows = await db.selectFrom("match_players").select(["seat", "due_date"]).where("match", "=", match).execute();
  return new Map(rows.flatMap(({ seat, due_date }) => (due_date === null ? [] : [[seat, due_date]])));
}
