import { sql } from "kysely";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { Entry, MatchRecord } from "../../kernel/record.ts";
import type { Invitation, MyMatch, ServerScores, Status } from "../../protocol/requests.ts";
import { type Commit, type Committed, groupCommits, roomsOf, writeSeats } from "./commits.ts";
import { DayTables } from "./day-tables.ts";
import { type Paper, playersOf } from "./paper.ts";
import type { Database } from "./tables.ts";

const MOST_LISTED = 100;
const BEST_LINES = 10;

export interface StoredMatch {
  readonly paper: Paper;
  readonly status: Status;
  readonly clock: number;
  readonly entries: readonly { readonly entry: Entry; readonly ticket: number }[];
}

export function recordOf({ paper, entries }: Pick<StoredMatch, "paper" | "entries">): MatchRecord {
  return { ...paper.header, players: playersOf(paper), entries: entries.map(({ entry }) => entry) };
}

export function invitationTo({ header: { id, game }, code }: Paper): Invitation {
  return { id, game, code };
}

/** The truth about every match. All but `commit` reject while the database is unreachable. */
export class Store {
  readonly #db: Database;
  readonly dayTables: DayTables;
  readonly commit: (commit: Commit) => Promise<Committed>;

  constructor(db: Database, onFailure: (error: unknown) => void) {
    this.#db = db;
    this.dayTables = new DayTables(db);
    this.commit = groupCommits(db, onFailure);
  }

  /** False when its code is taken, or a table already waits for its quick match. */
  add(paper: Paper): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      const { header, code, quick = null } = paper;
      const added = await db
        .insertInto("matches")
        .values({
          id: header.id,
          code,
          quick,
          status: "lobby",
          paper: JSON.stringify(paper),
          clock: 0,
          touched: Date.now(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning("id")
        .executeTakeFirst();
      if (added) await writeSeats(db, paper);
      return added !== undefined;
    });
  }

  async find(by: "id" | "code" | "quick", value: string): Promise<Invitation | undefined> {
    const row = await this.#db.selectFrom("matches").select("paper").where(by, "=", value).executeTakeFirst();
    return row && invitationTo(JSON.parse(row.paper));
  }

  async read(id: string): Promise<StoredMatch | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .select(["paper", "status", "clock"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const rows = await this.#db
      .selectFrom("entries")
      .select(["entry", "ticket"])
      .where("match", "=", id)
      .orderBy("sequence")
      .execute();
    return {
      ...row,
      paper: JSON.parse(row.paper),
      entries: rows.map(({ entry, ticket }) => ({ entry: JSON.parse(entry), ticket })),
    };
  }

  /** From now on, no other room can write to it. */
  async takeOver(id: string, room: string): Promise<StoredMatch | undefined> {
    await this.#db.updateTable("matches").set({ room, touched: Date.now() }).where("id", "=", id).execute();
    return this.read(id);
  }

  roomsOf(ids: readonly string[]): Promise<ReadonlyMap<string, string | null>> {
    return roomsOf(this.#db, ids);
  }

  async matchesOf(player: string): Promise<MyMatch[]> {
    const rows = await this.#db
      .selectFrom("seats")
      .innerJoin("matches", "matches.id", "seats.match")
      .select(["id", "seat", "status", "paper", "touched"])
      .select(({ selectFrom }) =>
        selectFrom("entries")
          .select("waiting")
          .whereRef("entries.match", "=", "matches.id")
          .orderBy("sequence", "desc")
          .limit(1)
          .as("waiting"),
      )
      .where("player", "=", player)
      .where("quick", "is", null)
      .orderBy("touched", "desc")
      .limit(MOST_LISTED)
      .execute();
    return rows.map(({ paper: text, waiting, ...match }) => {
      const paper: Paper = JSON.parse(text);
      const awaited = waiting ?? paper.firstAwaited ?? 0;
      const yourTurn = match.status === "playing" && ((awaited >> match.seat) & 1) === 1;
      return { ...match, game: paper.header.game, players: playersOf(paper), yourTurn };
    });
  }

  async collect(player: string, ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const finished = this.#db.selectFrom("matches").select("id").where("id", "in", ids).where("status", "=", "over");
    await this.#db.deleteFrom("seats").where("player", "=", player).where("match", "in", finished).execute();
  }

  async scoresOf(game: string): Promise<ServerScores[]> {
    const ranked = this.#db
      .selectFrom("scores")
      .select(["mode", "scoring", "name", "score", "time", "match"])
      .select(sql<number>`row_number() over (partition by mode order by place, time)`.as("line"))
      .where("game", "=", game);
    const rows = await this.#db
      .selectFrom(ranked.as("ranked"))
      .selectAll()
      .where("line", "<=", BEST_LINES)
      .orderBy("mode")
      .orderBy("line")
      .execute();
    const tables = new Map<string, ServerScores>();
    for (const { mode, scoring, name, score, time, match } of rows) {
      tables.set(mode, {
        scoring: JSON.parse(scoring),
        lines: [...(tables.get(mode)?.lines ?? []), { name, score, time, match }],
      });
    }
    return [...tables.values()];
  }

  /** Deletes those never started after a day, and the others after `keepDays`, but none that a score links to. Daily results go after as long, but never from an open table. */
  async expire(now: number, keepDays = Number.POSITIVE_INFINITY): Promise<void> {
    const before = (days: number): number => Math.max(0, now - days * DAY_MS);
    await this.#db.deleteFrom("matches").where("status", "=", "lobby").where("touched", "<", before(1)).execute();
    await this.#db
      .deleteFrom("matches")
      .where("status", "in", ["playing", "over"])
      .where("touched", "<", before(keepDays))
      .where("id", "not in", this.#db.selectFrom("scores").select("match"))
      .execute();
    await this.#db
      .deleteFrom("dailies")
      .where("time", "<", before(Math.max(2, keepDays)))
      .execute();
  }

  async ping(): Promise<void> {
    await sql`select 1`.execute(this.#db);
  }

  close(): Promise<void> {
    return this.#db.destroy();
  }
}
