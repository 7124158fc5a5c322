// The migration that adds players, the results of matches and the `match-finished` log. It also breaks the JSON column
// `matches.paper` into columns and rows, and turns each token's hash into a player with one device.

import { randomBytes } from "node:crypto";
import { type ColumnDefinitionBuilder, type Kysely, sql } from "kysely";
import * as v from "valibot";
import { flagOf, freeText, inChunks, ownedBy, required, zeroByDefault } from "../columns.ts";

type Row = Record<string, unknown>;
/** The tables change shape during a migration, so they have no fixed types. */
type Untyped = Kysely<Record<string, Row>>;

const PAGE_SIZE = 500;

// A value that its new column cannot hold marks its match as damaged, so that it cannot fail the whole migration.
const integer = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const text = v.pipe(v.string(), v.excludes("\0"));

const paperSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    header: v.object({
      id: text,
      date: text,
      game: text,
      rules: integer,
      options: v.record(v.string(), v.unknown()),
      seed: text,
    }),
    seats: v.array(v.object({ name: text, bot: v.optional(text), player: v.optional(text) })),
    moveSeconds: v.optional(integer),
    quick: v.optional(v.string()),
    firstAwaited: v.optional(integer, 0),
    ranked: v.boolean(),
    chat: v.array(v.object({ seat: integer, text })),
    rematch: v.optional(text),
  }),
);

async function createTables({ schema }: Untyped): Promise<void> {
  const orEmpty = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull().defaultTo("");
  const matches = schema.alterTable("matches");
  const steps = [
    schema
      .createTable("players")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("created", "double precision", required),
    schema
      .createTable("device_tokens")
      .addColumn("hash", "text", (column) => column.primaryKey())
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("last_seen", "double precision", required),
    schema
      .createTable("player_names")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("name", "text", required)
      .addColumn("last_used", "double precision", required)
      .addUniqueConstraint("player_names_once", ["player", "name"]),
    matches.renameColumn("quick", "quick_key"),
    ...["game", "options", "seed", "date"].map((name) => matches.addColumn(name, "text", orEmpty)),
    ...["rules", "seat_count", "quick", "ranked", "first_waiting"].map((name) =>
      matches.addColumn(name, "integer", zeroByDefault),
    ),
    matches.addColumn("move_seconds", "integer"),
    matches.addColumn("rematch", "text"),
    schema
      .createTable("match_players")
      .addColumn("match", "text", ownedBy("matches.id"))
      .addColumn("seat", "integer", required)
      .addColumn("player", "text", (column) => column.references("players.id"))
      .addColumn("name_id", "text", (column) => column.references("player_names.id"))
      .addColumn("bot", "text")
      .addColumn("result", "text")
      .addColumn("placing", "integer")
      .addColumn("score", "double precision")
      .addColumn("gave_up", "integer", zeroByDefault)
      .addColumn("collected", "integer", zeroByDefault)
      .addPrimaryKeyConstraint("match_players_key", ["match", "seat"]),
    schema
      .createTable("chat_lines")
      .addColumn("match", "text", ownedBy("matches.id"))
      .addColumn("sequence", "integer", required)
      .addColumn("seat", "integer", required)
      .addColumn("text", "text", required)
      .addPrimaryKeyConstraint("chat_lines_key", ["match", "sequence"]),
    schema
      .createTable("match_finished_events")
      .addColumn("match", "text", (column) => ownedBy("matches.id")(column).primaryKey())
      .addColumn("sequence", "integer", (column) => column.unique())
      .addColumn("time", "double precision", required),
    schema.createTable("event_counter").addColumn("sequence", "integer", required),
    schema
      .createTable("event_cursors")
      .addColumn("reader", "text", (column) => column.primaryKey())
      .addColumn("sequence", "integer", required),
    schema
      .createTable("leaderboard_scores")
      .addColumn("game", "text", required)
      .addColumn("category", "text", required)
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("name_id", "text", (column) => column.notNull().references("player_names.id"))
      .addColumn("match", "text", ownedBy("matches.id"))
      .addColumn("scoring", "text", required)
      .addColumn("score", "double precision", required)
      .addColumn("sort_key", "double precision", required)
      .addColumn("time", "double precision", required)
      .addPrimaryKeyConstraint("leaderboard_scores_key", ["game", "category", "player"]),
    schema
      .createTable("daily_scores")
      .addColumn("game", "text", required)
      .addColumn("day", "text", required)
      .addColumn("category", "text", required)
      .addColumn("player", "text", ownedBy("players.id"))
      .addColumn("name_id", "text", (column) => column.notNull().references("player_names.id"))
      .addColumn("score", "double precision", required)
      .addColumn("sort_key", "double precision", required)
      .addColumn("time", "double precision", required)
      .addPrimaryKeyConstraint("daily_scores_key", ["game", "day", "category", "player"]),
    // A damaged `paper`, and its seats as JSON, are kept for a host who wants to repair the match. The server reads neither.
    schema
      .createTable("damaged_matches")
      .addColumn("match", "text", (column) => ownedBy("matches.id")(column).primaryKey())
      .addColumn("paper", "text", required)
      .addColumn("seats", "text", required),
    schema.createIndex("match_players_by_player").on("match_players").columns(["player", "collected"]),
    // Without these, deleting one row would scan every table that refers to it.
    ...[
      ["device_tokens", "player"],
      ["match_players", "name_id"],
      ["leaderboard_scores", "match"],
      ["leaderboard_scores", "player"],
      ["leaderboard_scores", "name_id"],
      ["daily_scores", "player"],
      ["daily_scores", "name_id"],
    ].map(([table = "", column = ""]) => schema.createIndex(`${table}_by_${column}`).on(table).column(column)),
  ];
  for (const step of steps) await step.execute();
}

async function insert(db: Untyped, table: string, rows: readonly Row[]): Promise<void> {
  for (const chunk of inChunks(rows)) await db.insertInto(table).values(chunk).execute();
}

/** Gives an id to each hash and name that the old tables hold, the first time that it is met. */
class PlayerIds {
  readonly #db: Untyped;
  readonly #ids = new Map<string, string>();
  readonly #unsaved = { players: [] as Row[], device_tokens: [] as Row[], player_names: [] as Row[] };

  constructor(db: Untyped) {
    this.#db = db;
  }

  columnsFor(hash: string, name: string, time: unknown): { player: string; name_id: string } {
    const player = this.#idOf(hash, (id) => {
      this.#unsaved.players.push({ id, created: time });
      this.#unsaved.device_tokens.push({ hash, player: id, last_seen: time });
    });
    // Half of a surrogate pair could stand in JSON, but the database stores it as U+FFFD.
    const stored = Buffer.from(name).toString();
    const name_id = this.#idOf(`${hash} ${stored}`, (id) =>
      this.#unsaved.player_names.push({ id, player, name: stored, last_used: time }),
    );
    return { player, name_id };
  }

  /** Inserts the new players and names, which must exist before any row that refers to them. */
  async save(): Promise<void> {
    for (const [table, rows] of Object.entries(this.#unsaved)) await insert(this.#db, table, rows.splice(0));
  }

  #idOf(key: string, onNew: (id: string) => void): string {
    const known = this.#ids.get(key);
    if (known) return known;
    const id = randomBytes(8).toString("hex");
    this.#ids.set(key, id);
    onNew(id);
    return id;
  }
}

/** The latest matches come first, so that each name gets the time at which it was last used. */
async function splitPapers(db: Untyped, players: PlayerIds): Promise<void> {
  const all = await db.selectFrom("matches").select(freeText(db, "id")).orderBy("touched", "desc").execute();
  for (let start = 0; start < all.length; start += PAGE_SIZE) {
    const ids = all.slice(start, start + PAGE_SIZE).map(({ id }) => id);
    const page = await db
      .selectFrom("matches")
      .select(["id", "touched", freeText(db, "status"), freeText(db, "paper")])
      .where("id", "in", ids)
      .orderBy("touched", "desc")
      .execute();
    // A row of `seats` was deleted when its player collected the finished match.
    const listed = await db
      .selectFrom("seats")
      .select(["match", "seat", freeText(db, "player")])
      .where("match", "in", ids)
      .execute();
    const uncollected = new Set(listed.map(({ match, seat }) => `${match} ${seat}`));
    const seatRows: Row[] = [];
    const chatRows: Row[] = [];
    for (const { id: match, status, touched, paper } of page) {
      const parsed = v.safeParse(paperSchema, paper);
      if (!parsed.success || parsed.output.header.id !== match) {
        const seats = JSON.stringify(listed.filter((row) => row.match === match));
        await sql`insert into damaged_matches select id, paper, ${seats} from matches where id = ${match}`.execute(db);
        continue;
      }
      const { header, seats, moveSeconds = null, quick, firstAwaited, ranked, chat, rematch = null } = parsed.output;
      const { game, rules, seed, date, options } = header;
      await sql`update matches set game = ${game}, rules = ${rules}, seed = ${seed}, date = ${date},
        options = ${JSON.stringify(options)}, move_seconds = ${moveSeconds}, quick = ${flagOf(quick !== undefined)},
        first_waiting = ${firstAwaited}, ranked = ${flagOf(ranked)}, seat_count = ${seats.length},
        rematch = ${rematch} where id = ${match}`.execute(db);
      for (const [seat, { name, bot = null, player }] of seats.entries()) {
        const person = player ? players.columnsFor(player, name, touched) : { player: null, name_id: null };
        const collected = flagOf(status === "over" && !uncollected.has(`${match} ${seat}`));
        seatRows.push({ match, seat, bot, collected, ...person });
      }
      chatRows.push(...chat.map((line, sequence) => ({ match, sequence, ...line })));
    }
    await players.save();
    await insert(db, "match_players", seatRows);
    await insert(db, "chat_lines", chatRows);
  }
}

async function moveScores(db: Untyped, players: PlayerIds): Promise<void> {
  for (const [from, to, ownColumns] of [
    ["scores", "leaderboard_scores", ["match", freeText(db, "scoring")]],
    ["dailies", "daily_scores", [freeText(db, "day")]],
  ] as const) {
    const old = await db
      .selectFrom(from)
      .select((["game", "mode", "player", "name"] as const).map((column) => freeText(db, column)))
      .select(["score", "place", "time", ...ownColumns])
      // A host may have deleted a match in a shell that does not cascade. Its score now goes with it.
      .$if(from === "scores", (query) => query.where("match", "in", db.selectFrom("matches").select("id")))
      .orderBy("time", "desc")
      .execute();
    const rows = old.map(({ mode, player, name, place, ...rest }) => ({
      ...rest,
      ...players.columnsFor(player, name, rest.time),
      category: mode,
      sort_key: place,
    }));
    await players.save();
    await insert(db, to, rows);
  }
}

export async function up(db: Untyped): Promise<void> {
  const players = new PlayerIds(db);
  await createTables(db);
  await insert(db, "event_counter", [{ sequence: 0 }]);
  await splitPapers(db, players);
  await moveScores(db, players);
  for (const table of ["seats", "scores", "dailies"]) await db.schema.dropTable(table).execute();
  await db.schema.alterTable("matches").dropColumn("paper").execute();
}
