// The SQL that stores who is in each seat of a match.

import type { Insertable } from "kysely";
import { flagOf } from "../db/columns.ts";
import type { Database, Tables } from "../db/schema.ts";
import { namesOf, saveName } from "../players/names.ts";
import type { Occupant } from "./metadata.ts";

type OccupantColumns = Omit<Insertable<Tables["match_players"]>, "match" | "seat">;

/** A person's name becomes their current one. A challenge is someone else's doing, so it takes the name that they have. */
export async function occupantColumns(
  db: Database,
  { name, bot, player, program = false, challenge, rated = false }: Occupant,
): Promise<OccupantColumns> {
  const [current] = player && challenge ? await namesOf(db, player) : [];
  return {
    bot: bot ?? null,
    player: player ?? null,
    name_id: current?.id ?? (player ? await saveName(db, player, name) : null),
    program: flagOf(program),
    challenge: challenge ?? null,
    rated: flagOf(rated),
    notify_at: challenge === "pending" ? Date.now() : null,
  };
}

export async function insertSeats(db: Database, match: string, seats: readonly Occupant[]): Promise<void> {
  const rows = [];
  for (const [seat, occupant] of seats.entries()) rows.push({ match, seat, ...(await occupantColumns(db, occupant)) });
  await db.insertInto("match_players").values(rows).execute();
}

export async function updateSeat(db: Database, match: string, seat: number, columns: OccupantColumns): Promise<void> {
  await db
    .updateTable("match_players")
    .set(columns)
    .where((where) => where.and({ match, seat }))
    .execute();
}
