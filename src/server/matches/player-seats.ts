// Changes a player's seats from outside any room: when the player is merged, banned or erased, or loses a device.

import { type SelectQueryBuilder, sql } from "kysely";
import type { Database, Tables } from "../db/schema.ts";
import { refuse } from "../http/refusal-error.ts";
import { namesOf } from "../players/names.ts";
import { createPlayer } from "../players/queries.ts";
import type { MergedPlayers } from "../players/tables.ts";
import { blankInChats } from "./blank-names.ts";
import { detachMatches } from "./detach-matches.ts";
import { FREE_SEAT } from "./metadata.ts";
import { deviceHashesOf, shareCollected } from "./my-matches.ts";
import { occupantColumns } from "./write-seats.ts";

type MatchIds = SelectQueryBuilder<Tables, "match_players", { match: string }>;

function matchesOf(db: Database, player: string): MatchIds {
  return db.selectFrom("match_players").select("match").where("player", "=", player);
}

/** Takes the player's matches away from their rooms. */
export function detachRooms(db: Database, player: string): Promise<void> {
  return detachMatches(db, matchesOf(db, player));
}

/** Frees the player's seat in each of these matches that has not started, and any challenge that only they were making. */
async function leaveLobbies(db: Database, player: string, among: MatchIds): Promise<void> {
  const lobbies = await db
    .selectFrom("matches")
    .select("id")
    .where("id", "in", among)
    .where("status", "=", "lobby")
    .execute();
  for (const { id: match } of lobbies) {
    const others = await db
      .selectFrom("match_players")
      .select("seat")
      .where("match", "=", match)
      .where("player", "<>", player)
      .where("challenge", "is", null)
      .execute();
    const freed = await db
      .updateTable("match_players")
      .set(await occupantColumns(db, FREE_SEAT))
      .where("match", "=", match)
      .where((where) => (others.length > 0 ? where("player", "=", player) : where("player", "is not", null)))
      .returning("seat")
      .execute();
    await db
      .deleteFrom("chat_lines")
      .where("match", "=", match)
      .where(
        "seat",
        "in",
        freed.map(({ seat }) => seat),
      )
      .execute();
  }
}

/** For a player who is being banned or erased: frees their seats in lobbies, and has a room forfeit their matches in play. */
export async function leaveMatches(db: Database, player: string): Promise<void> {
  await detachRooms(db, player);
  await leaveLobbies(db, player, matchesOf(db, player));
  await db
    .updateTable("matches")
    .set({ wake_at: Date.now() })
    .where("id", "in", matchesOf(db, player))
    .where("status", "=", "playing")
    .execute();
}

/** Undoes what `leaveMatches` asked of rooms that have not opened yet. */
export async function cancelForfeits(db: Database, player: string): Promise<void> {
  await db
    .updateTable("matches")
    .set({ wake_at: null })
    .where("id", "in", matchesOf(db, player))
    .where("move_days", "is", null)
    .execute();
}

/** One person cannot play two seats, so the merge is refused while the two players have a match under way together. */
export async function mergeSeats(db: Database, { from, into }: MergedPlayers): Promise<void> {
  await detachRooms(db, from);
  const shared = matchesOf(db, from).where("match", "in", matchesOf(db, into));
  const inPlay = await db
    .selectFrom("matches")
    .select("id")
    .where("id", "in", shared)
    .where("status", "=", "playing")
    .execute();
  if (inPlay.length > 0) refuse({ code: "playing-each-other" });
  await leaveLobbies(db, from, shared);
  await shareCollected(db, from, await deviceHashesOf(db, into));
  await shareCollected(db, into, await deviceHashesOf(db, from));
  await db.updateTable("match_players").set({ player: into }).where("player", "=", from).execute();
}

async function eraseFromChats(db: Database, player: string): Promise<void> {
  const ownSeats = db.selectFrom("match_players").select(["match", "seat"]).where("player", "=", player);
  await db
    .deleteFrom("chat_lines")
    .where(({ eb, refTuple }) => eb(refTuple("match", "seat"), "in", ownSeats.$asTuple("match", "seat")))
    .execute();
  await blankInChats(
    db,
    player,
    (await namesOf(db, player)).map(({ name }) => name),
  );
}

/** Deletes the matches in which the player was the last person, and gives their other seats to a player with no name. */
export async function eraseSeats(db: Database, player: string): Promise<void> {
  await detachRooms(db, player);
  await eraseFromChats(db, player);
  await db
    .deleteFrom("matches")
    .where("id", "in", matchesOf(db, player))
    .where(({ not, exists, selectFrom }) => {
      const seats = selectFrom("match_players").select("seat").whereRef("match", "=", "matches.id");
      return not(
        exists(seats.where("player", "<>", player).where("name_id", "is not", null).where("challenge", "is", null)),
      );
    })
    .execute();
  await leaveMatches(db, player);
  const anonymous = { player: await createPlayer(db), name_id: null, notify_at: null };
  await db.updateTable("match_players").set(anonymous).where("player", "=", player).execute();
  for (const hash of await deviceHashesOf(db, player))
    await db.deleteFrom("damaged_matches").where(sql`paper || seats`, "like", `%${hash}%`).execute();
}
