import { sql } from "kysely";
import type { DayTable } from "../../protocol/requests.ts";
import type { Database, Tables } from "../db/schema.ts";
import { storedText, textOf } from "../matches/rows.ts";

const BEST_LINES = 10;

/** The results of the daily challenges. */
export class DayTables {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Does nothing for a player who is already in that table. */
  async enter(line: Tables["dailies"]): Promise<void> {
    await this.#db
      .insertInto("dailies")
      .values(line)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** The best lines, and this player's wherever it stands. */
  async read({ game, day, mode }: Pick<Tables["dailies"], "game" | "day" | "mode">, reader = ""): Promise<DayTable> {
    const ranked = this.#db
      .selectFrom("dailies")
      .select(["player", storedText(this.#db, "name"), "score"])
      .select(sql<number>`cast(row_number() over (order by place, time) as integer)`.as("rank"))
      .select(sql<number>`cast(count(*) over () as integer)`.as("players"))
      .where((where) => where.and({ game, day, mode }));
    const rows = await this.#db
      .selectFrom(ranked.as("ranked"))
      .selectAll()
      .where((where) => where("rank", "<=", BEST_LINES).or("player", "=", reader))
      .orderBy("rank")
      .execute();
    return {
      players: rows[0]?.players ?? 0,
      lines: rows.map(({ rank, name, score, player }) => ({
        rank,
        name: textOf(name),
        score,
        yours: player === reader,
      })),
    };
  }
}
