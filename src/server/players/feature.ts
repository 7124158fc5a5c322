// The players feature. It has no route: it only deletes the names and the players that nothing refers to any more.

import { DAY_MS } from "../../kernel/calendar.ts";
import type { Feature } from "../feature.ts";

/** A spectator has no name, and may still sit down. Their player lasts longer than a lobby does. */
const UNUSED_MS = 2 * DAY_MS;

export const feature: Feature = {
  async expire(db, { now, isReferenced }) {
    const before = now - UNUSED_MS;
    await db
      .deleteFrom("player_names")
      .where("last_used", "<", before)
      .where(({ not }) => not(isReferenced("player_names")))
      .execute();
    await db
      .deleteFrom("players")
      .where("created", "<", before)
      .where(({ not, exists, selectFrom }) => {
        const names = selectFrom("player_names").select("id").whereRef("player", "=", "players.id");
        const devices = selectFrom("device_tokens").select("hash").whereRef("player", "=", "players.id");
        return not(exists(names)).and(not(exists(devices.where("last_seen", ">=", before))));
      })
      .execute();
  },
};
