import { setImmediate, setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import type { Scoring } from "../../kernel/game.ts";
import { categoryKey, sortKeyOf } from "../../kernel/score.ts";
import type { Status } from "../../protocol/requests.ts";
import { isEmbedded } from "../db/database.ts";
import { DatabaseDown } from "../db/errors.ts";
import type { Database, Tables } from "../db/schema.ts";
import type { CommitHealth } from "./commit-health.ts";
import type { MatchMetadata } from "./metadata.ts";

/** Both databases limit the parameters of one statement. */
const ROWS_AT_ONCE = 2000;
/** A transaction costs far more than a move, so a busy server starts one only this often. */
const GROUP_MS = 6;

function inChunks<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / ROWS_AT_ONCE) }, (_, index) =>
    items.slice(index * ROWS_AT_ONCE, (index + 1) * ROWS_AT_ONCE),
  );
}

/** What one room has to store, all or nothing. */
export interface Commit {
  readonly match: string;
  readonly room: string;
  readonly entries: readonly Tables["entries"][];
  readonly clock?: number;
  readonly standing?: { readonly status: Status; readonly paper: MatchMetadata; readonly reseated: boolean };
  readonly score?: {
    readonly scoring: Scoring;
    readonly score: number;
    readonly player: string;
    readonly name: string;
  };
}

/** After `failed` it may or may not have been stored, so only the database knows how the match stands. */
export type Committed = "stored" | "overtaken" | "failed";

export async function writeSeats(db: Database, { header: { id: match }, seats }: MatchMetadata): Promise<void> {
  const rows = seats.flatMap(({ player }, seat) => (player ? [{ match, seat, player }] : []));
  await db.deleteFrom("seats").where("match", "=", match).execute();
  if (rows.length > 0) await db.insertInto("seats").values(rows).execute();
}

/** In one statement, since every running clock is saved at the same moment. */
async function writeClocks(db: Database, commits: readonly Commit[]): Promise<void> {
  const rows = commits.map(({ match, clock }) => sql`(${match}, cast(${clock} as double precision))`);
  await sql`with clocks (id, clock) as (values ${sql.join(rows)})
    update matches set clock = clocks.clock from clocks where matches.id = clocks.id`.execute(db);
}

async function writeRest(db: Database, { match, standing, score }: Commit): Promise<void> {
  if (!standing) return;
  const paper = {
    status: standing.status,
    paper: JSON.stringify(standing.paper),
    ...(standing.status !== "lobby" && { quick: null }),
  };
  await db
    .updateTable("matches")
    .set({ ...paper, touched: Date.now() })
    .where("id", "=", match)
    .execute();
  if (standing.reseated) await writeSeats(db, standing.paper);
  if (!score) return;
  const { scoring, player, ...line } = score;
  const best = { ...line, match, time: Date.now(), place: sortKeyOf(scoring, line.score) };
  await db
    .insertInto("scores")
    .values({
      ...best,
      player,
      game: standing.paper.header.game,
      mode: categoryKey(scoring.mode),
      scoring: JSON.stringify(scoring),
    })
    .onConflict((conflict) =>
      conflict.columns(["game", "mode", "player"]).doUpdateSet(best).where("scores.place", ">", best.place),
    )
    .execute();
}

/** The room of each of these matches. Locked, none can be taken over until the transaction ends. */
export async function roomsOf(
  db: Database,
  matches: readonly string[],
  lock = false,
): Promise<Map<string, string | null>> {
  const rooms = new Map<string, string | null>();
  for (const ids of inChunks(matches)) {
    const query = db.selectFrom("matches").select(["id", "room"]).where("id", "in", ids);
    const rows = await (lock && !isEmbedded(db) ? query.orderBy("id").forNoKeyUpdate() : query).execute();
    for (const { id, room } of rows) rooms.set(id, room);
  }
  return rooms;
}

async function writeGroup(db: Database, group: readonly Commit[]): Promise<Set<Commit>> {
  const rooms = await roomsOf(
    db,
    group.map(({ match }) => match),
    true,
  );
  const entitled = group.filter(({ match, room }) => rooms.get(match) === room);
  for (const rows of inChunks(entitled.flatMap(({ entries }) => entries)))
    await db.insertInto("entries").values(rows).execute();
  for (const clocks of inChunks(entitled.filter(({ clock }) => clock !== undefined))) await writeClocks(db, clocks);
  for (const commit of entitled) await writeRest(db, commit);
  return new Set(entitled);
}

interface Waiting {
  readonly commit: Commit;
  resolve(result: Committed): void;
  reject(error: unknown): void;
}

/**
 * Commits that arrive while one transaction is on its way to the disk all go in the next. A commit is `failed` while the
 * database is down, and rejects when it is itself at fault.
 */
export function groupCommits(
  db: Database,
  health: CommitHealth,
  onFailure: (error: unknown) => void,
): (commit: Commit) => Promise<Committed> {
  const waiting: Waiting[] = [];
  let writing = false;
  let started = Number.NEGATIVE_INFINITY;

  async function write(group: readonly Waiting[]): Promise<void> {
    const commits = group.map(({ commit }) => commit);
    try {
      const stored = await health.watch(db.transaction().execute((transaction) => writeGroup(transaction, commits)));
      for (const { commit, resolve } of group) resolve(stored.has(commit) ? "stored" : "overtaken");
    } catch (error) {
      if (error instanceof DatabaseDown) {
        onFailure(error);
        for (const { resolve } of group) resolve("failed");
      } else if (group.length > 1) {
        // One match's fault must not fail the others of its group.
        for (const alone of group) await write([alone]);
      } else group[0]?.reject(error);
    }
  }

  async function drain(): Promise<void> {
    writing = true;
    while (waiting.length > 0) {
      const early = started + GROUP_MS - performance.now();
      await (early > 0 ? setTimeout(early) : setImmediate());
      started = performance.now();
      await write(waiting.splice(0));
    }
    writing = false;
  }

  return (commit) =>
    new Promise((resolve, reject) => {
      waiting.push({ commit, resolve, reject });
      if (!writing) void drain();
    });
}
