// A player's list of matches. A finished match stays on a device's list until that device has saved, or collected, it.

import type { MyMatch } from "../../protocol/responses.ts";
import type { Database } from "../db/schema.ts";
import type { Device } from "../players/queries.ts";
import type { DamagedMatches } from "./damage.ts";
import { type Occupant, recordPlayersOf } from "./metadata.ts";
import { parseSettings, readSeats, settingsColumns } from "./rows.ts";

const MAX_LISTED = 100;

type Caller = Pick<Device, "hash" | "player">;

function challengeSeenFrom(seats: readonly Occupant[], seat: number): MyMatch["challenge"] {
  if (seats[seat]?.challenge) return "received";
  if (seats.some(({ challenge }) => challenge === "declined")) return "declined";
  return seats.some(({ challenge }) => challenge) ? "sent" : undefined;
}

/** Returns the ids of the matches to list, the latest first, and then those that only this device has yet to collect. */
async function listedIds(db: Database, { hash, player }: Caller): Promise<string[]> {
  const uncollected = await db
    .selectFrom("match_players")
    .innerJoin("matches", "matches.id", "match_players.match")
    .select("match")
    .where((where) => where.and({ player, collected: 0 }))
    .where("challenge", "is distinct from", "declined")
    // `quick_key is null` would say the same, but SQLite would then walk that column's index, through every match.
    .where((where) => where("quick", "=", 0).or("status", "<>", "lobby"))
    // An event's page leads to its matches. They are listed only once they can be saved.
    .where((where) => where("event", "is", null).or(where.and({ status: "over", sealed: 0 })))
    // If the list must be cut, finished matches go first.
    .orderBy((order) => order("status", "=", "over"))
    .orderBy("touched", "desc")
    .limit(MAX_LISTED)
    .execute();
  const collectedElsewhere = await db
    .selectFrom("device_pending_matches")
    .select("match")
    .where("device", "=", hash)
    .limit(MAX_LISTED - uncollected.length)
    .execute();
  return [...uncollected, ...collectedElsewhere].map(({ match }) => match);
}

/** Lists the matches, the latest first. A quick match counts once it has started, and a damaged one is left out. */
export async function listMyMatches(db: Database, damage: DamagedMatches, caller: Caller): Promise<MyMatch[]> {
  const ids = await listedIds(db, caller);
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom("matches")
    .select([...settingsColumns(db), "seat_count", "touched", "first_waiting"])
    .select(({ selectFrom }) => [
      selectFrom("entries")
        .select("waiting")
        .whereRef("match", "=", "matches.id")
        .orderBy("sequence", "desc")
        .limit(1)
        .as("waiting"),
    ])
    .where("id", "in", ids)
    .orderBy("touched", "desc")
    .execute();
  const ownSeats = await db
    .selectFrom("match_players")
    .select(["match", "seat", "player", "due_date", "collected", "result", "gave_up"])
    .where("match", "in", ids)
    .execute();
  const seatsOf = await readSeats(db, ids);
  return rows.flatMap((row) => {
    const { id, game, status, touched, waiting, first_waiting, move_days } = row;
    const seats = damage.orSkip(id, parseSettings(row)) && damage.orSkip(id, seatsOf(row));
    const own = ownSeats.find(({ match, player }) => match === id && player === caller.player);
    if (!seats || !own || damage.isUnopenable(id)) return [];
    const { seat, due_date, collected, result, gave_up } = own;
    return {
      id,
      game,
      status,
      seat,
      touched,
      players: recordPlayersOf(seats),
      yourTurn: status === "playing" && (((waiting ?? first_waiting) >> seat) & 1) === 1,
      days: move_days ?? undefined,
      dueDate: due_date ?? undefined,
      challenge: challengeSeenFrom(seats, seat),
      result: (move_days !== null && result) || undefined,
      droppedOut: (status === "playing" && gave_up === 1) || undefined,
      collectedElsewhere: collected === 1 || undefined,
    };
  });
}

export async function deviceHashesOf(db: Database, player: string): Promise<string[]> {
  const rows = await db.selectFrom("device_tokens").select("hash").where("player", "=", player).execute();
  return rows.map(({ hash }) => hash);
}

/** Puts the player's collected matches, or only these `ids`, on the lists of some devices. */
export async function shareCollected(
  db: Database,
  player: string,
  devices: readonly string[],
  ids?: readonly string[],
): Promise<void> {
  if (devices.length === 0 || ids?.length === 0) return;
  const pairs = db
    .selectFrom(["device_tokens", "match_players"])
    .select(["hash", "match"])
    .where("hash", "in", devices)
    .where("match_players.player", "=", player)
    .where("collected", "=", 1);
  await db
    .insertInto("device_pending_matches")
    .columns(["device", "match"])
    .expression(ids ? pairs.where("match", "in", ids) : pairs)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Takes those of these matches that are finished off the device's list. Their seats and results stay. */
export async function collect(db: Database, { hash, player }: Caller, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    const finished = transaction.selectFrom("matches").select("id").where("id", "in", ids).where("status", "=", "over");
    const firstTime = await transaction
      .updateTable("match_players")
      .set({ collected: 1 })
      .where((where) => where.and({ player, collected: 0 }))
      .where("match", "in", finished)
      .returning("match")
      .execute();
    const devices = await deviceHashesOf(transaction, player);
    await shareCollected(
      transaction,
      player,
      devices,
      firstTime.map(({ match }) => match),
    );
    await transaction
      .deleteFrom("device_pending_matches")
      .where("device", "=", hash)
      .where("match", "in", ids)
      .execute();
  });
}
