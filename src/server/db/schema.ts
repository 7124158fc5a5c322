import type { ColumnDefinitionBuilder, CreateTableBuilder, Kysely, Migration } from "kysely";
import type { Status } from "../../protocol/requests.ts";

/** Times are doubles, which both databases give back as numbers. */
export interface Tables {
  matches: {
    id: string;
    code: string;
    status: Status;
    /** Set while it waits for strangers. Being unique, it makes them meet. */
    quick: string | null;
    paper: string;
    /** Playing time, saved every few seconds while it runs against a deadline. */
    clock: number;
    /** The one room that may write to it: the last to have opened it. */
    room: string | null;
    touched: number;
  };
  /** `waiting` has a bit for each seat that was awaited once it had been committed. */
  entries: { match: string; sequence: number; entry: string; ticket: number; waiting: number };
  /** Whose home page lists a match. A row goes once its player has collected the finished match. */
  seats: { player: string; match: string; seat: number };
  /** Each player's best in each mode. A lower `place` is better. */
  scores: {
    game: string;
    mode: string;
    player: string;
    scoring: string;
    name: string;
    score: number;
    place: number;
    match: string;
    time: number;
  };
  /** Each player's first try at each daily challenge. `mode` tells its languages apart. */
  dailies: Omit<Tables["scores"], "scoring" | "match"> & { day: string };
}

export type Database = Kysely<Tables>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createTables(db: Kysely<unknown>): Promise<void> {
  const ofMatch = (table: string): CreateTableBuilder<string, "match"> =>
    db.schema
      .createTable(table)
      .addColumn("match", "text", (column) => column.notNull().references("matches.id").onDelete("cascade"));
  const steps = [
    db.schema
      .createTable("matches")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("code", "text", (column) => column.notNull().unique())
      .addColumn("status", "text", required)
      .addColumn("quick", "text", (column) => column.unique())
      .addColumn("paper", "text", required)
      .addColumn("clock", "double precision", required)
      .addColumn("room", "text")
      .addColumn("touched", "double precision", required),
    ofMatch("entries")
      .addColumn("sequence", "integer", required)
      .addColumn("entry", "text", required)
      .addColumn("ticket", "integer", required)
      .addColumn("waiting", "integer", required)
      .addPrimaryKeyConstraint("entries_key", ["match", "sequence"]),
    ofMatch("seats")
      .addColumn("player", "text", required)
      .addColumn("seat", "integer", required)
      .addPrimaryKeyConstraint("seats_key", ["match", "seat"]),
    ofMatch("scores")
      .addColumn("game", "text", required)
      .addColumn("mode", "text", required)
      .addColumn("player", "text", required)
      .addColumn("scoring", "text", required)
      .addColumn("name", "text", required)
      .addColumn("score", "double precision", required)
      .addColumn("place", "double precision", required)
      .addColumn("time", "double precision", required)
      .addPrimaryKeyConstraint("scores_key", ["game", "mode", "player"]),
    db.schema.createIndex("matches_by_age").on("matches").columns(["status", "touched"]),
    db.schema.createIndex("seats_by_player").on("seats").column("player"),
    db.schema.createIndex("scores_by_match").on("scores").column("match"),
  ];
  for (const step of steps) await step.execute();
}

function createDailies(db: Kysely<unknown>): Promise<void> {
  return db.schema
    .createTable("dailies")
    .addColumn("game", "text", required)
    .addColumn("day", "text", required)
    .addColumn("mode", "text", required)
    .addColumn("player", "text", required)
    .addColumn("name", "text", required)
    .addColumn("score", "double precision", required)
    .addColumn("place", "double precision", required)
    .addColumn("time", "double precision", required)
    .addPrimaryKeyConstraint("dailies_key", ["game", "day", "mode", "player"])
    .execute();
}

/** Run in the order of their names. One that has been released never changes. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001-tables": { up: createTables },
  "002-dailies": { up: createDailies },
};
