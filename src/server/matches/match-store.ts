import { sql } from "kysely";
import { DAY_MS } from "../../kernel/calendar.ts";
import { type Entry, formatFor, type MatchRecord } from "../../kernel/record.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation, MyMatch, ServerScores, Status } from "../../protocol/requests.ts";
import { DayTables } from "../daily/queries.ts";
import { closeDatabase } from "../db/database.ts";
import { DamagedMatch } from "../db/errors.ts";
import type { Database } from "../db/schema.ts";
import { CommitHealth } from "./commit-health.ts";
import { type Commit, type Committed, groupCommits, roomsOf, writeSeats } from "./group-commit.ts";
import { type MatchMetadata, playersOf } from "./metadata.ts";
import { parseEntry, parsePaper, parseScoring, storedText, textOf } from "./rows.ts";

const MOST_LISTED = 100;
const BEST_LINES = 10;

export interface StoredMatch {
  readonly paper: MatchMetadata;
  readonly status: Status;
  readonly clock: number;
  readonly entries: readonly { readonly entry: Entry; readonly ticket: number }[];
}

export function recordOf({ paper, entries }: Pick<StoredMatch, "paper" | "entries">): MatchRecord {
  const played = entries.map(({ entry }) => entry);
  return { ...paper.header, format: formatFor(played), players: playersOf(paper), entries: played };
}

export function invitationTo({ header: { id, game }, code }: MatchMetadata): Invitation {
  return { id, game, code };
}

interface StoreListener {
  /** A group of commits failed because the database is down. */
  onFailure(error: unknown): void;
  /** A row of this match cannot be read. Called once for each match and reason. */
  onDamaged(match: string, reason: string): void;
}

/**
 * Reads and writes matches. All but `commit` reject with `DatabaseDown` while the database is down. A damaged match is
 * left out of a list, and asking for it alone rejects with `DamagedMatch`.
 */
export class MatchStore {
  readonly #db: Database;
  readonly #listener: StoreListener;
  readonly #health: CommitHealth;
  readonly #reported = new Set<string>();
  /** The matches that this process found damaged when they were last opened. */
  readonly #damaged = new Set<string>();
  readonly dayTables: DayTables;
  readonly commit: (commit: Commit) => Promise<Committed>;

  constructor(db: Database, listener: StoreListener) {
    this.#db = db;
    this.#listener = listener;
    this.#health = new CommitHealth(db);
    this.dayTables = new DayTables(db);
    this.commit = groupCommits(db, this.#health, listener.onFailure);
  }

  /** False when its code is taken, or a table already waits for its quick match. */
  add(paper: MatchMetadata): Promise<boolean> {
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
    const row = await this.#db
      .selectFrom("matches")
      .select(["id", storedText(this.#db, "paper")])
      .where(by, "=", value)
      .executeTakeFirst();
    if (!row) return undefined;
    const paper = parsePaper(row);
    if (by !== "quick" || this.#readable(row.id, paper)) return invitationTo(this.#required(row.id, paper));
    // A damaged match would otherwise be the only one offered to strangers who want these options.
    await this.#db.updateTable("matches").set({ quick: null }).where("id", "=", row.id).execute();
    return undefined;
  }

  async read(id: string): Promise<StoredMatch | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .select(["id", storedText(this.#db, "paper"), "status", "clock"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!row) return undefined;
    const rows = await this.#db
      .selectFrom("entries")
      .select(["sequence", storedText(this.#db, "entry"), "ticket"])
      .where("match", "=", id)
      .orderBy("sequence")
      .execute();
    return {
      status: row.status,
      clock: row.clock,
      paper: this.#required(id, parsePaper(row)),
      entries: rows.map((row, index) => ({ entry: this.#required(id, parseEntry(row, index)), ticket: row.ticket })),
    };
  }

  /** From now on, no other room can write to it. */
  async takeOver(id: string, room: string): Promise<StoredMatch | undefined> {
    this.#damaged.delete(id);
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
      .select(["id", "seat", "status", storedText(this.#db, "paper"), "touched"])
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
    return rows.flatMap(({ paper: text, waiting, ...match }) => {
      const paper = this.#readable(match.id, parsePaper({ id: match.id, paper: text }));
      if (!paper || this.#damaged.has(match.id)) return [];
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
      .select(["mode", storedText(this.#db, "scoring"), storedText(this.#db, "name"), "score", "time", "match"])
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
    for (const { mode, scoring: text, name, score, time, match } of rows) {
      const scoring = this.#readable(match, parseScoring(text));
      const line = { name: textOf(name), score, time, match };
      if (scoring) tables.set(mode, { scoring, lines: [...(tables.get(mode)?.lines ?? []), line] });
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

  /** Rejects while moves cannot be committed. */
  checkHealth(): Promise<void> {
    return this.#health.check();
  }

  close(): Promise<void> {
    return closeDatabase(this.#db);
  }

  /** Reports a damaged row only once, since a home page asks for its list again and again. */
  /** Logs why a match cannot be opened, and leaves it out of its players' lists. */
  noteDamaged(match: string, reason: string): void {
    this.#damaged.add(match);
    this.#report(match, reason);
  }

  #report(match: string, reason: string): void {
    const key = `${match} ${reason}`;
    if (!this.#reported.has(key)) this.#listener.onDamaged(match, reason);
    this.#reported.add(key);
  }

  #readable<Value>(match: string, parsed: Result<Value, string>): Value | undefined {
    if (parsed.ok) return parsed.value;
    this.#report(match, parsed.error);
    return undefined;
  }

  #required<Value>(match: string, parsed: Result<Value, string>): Value {
    if (parsed.ok) return parsed.value;
    this.noteDamaged(match, parsed.error);
    throw new DamagedMatch(match);
  }
}
