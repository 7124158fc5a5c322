// What becomes of a player's events when they download their data, link two devices, or are erased.

import { freeText } from "../db/columns.ts";
import type { PlayerData } from "../feature.ts";
import { deleteEvent } from "./queries.ts";

export const playerData: PlayerData = {
  async export(db, player) {
    const hostedEvents = await db
      .selectFrom("events")
      .select(["id", "title", "status"])
      .where("host", "=", player)
      .execute();
    const joinedEvents = await db
      .selectFrom("event_entrants")
      .innerJoin("events", "events.id", "event_entrants.event")
      .innerJoin("player_names", "player_names.id", "event_entrants.name_id")
      .select(["events.id", "title", "number", freeText(db, "name"), "team", "removed", "last_seen as lastSeen"])
      .where("event_entrants.player", "=", player)
      .execute();
    const eventResults = await db
      .selectFrom("event_results")
      .innerJoin("event_entrants", (join) =>
        join
          .onRef("event_entrants.event", "=", "event_results.event")
          .onRef("event_entrants.number", "=", "event_results.number"),
      )
      .select(["event_results.event", "round", "rank", "points", "score", "cost"])
      .where("player", "=", player)
      .execute();
    return { hostedEvents, joinedEvents, eventResults };
  },

  // If both were in one event, both places stay, so that no result is lost. The player goes on in the earlier one.
  async merge(transaction, { from, into }) {
    await transaction.updateTable("events").set({ host: into }).where("host", "=", from).execute();
    await transaction.updateTable("event_entrants").set({ player: into }).where("player", "=", from).execute();
  },

  async erase(transaction, player) {
    for (const { id } of await transaction.selectFrom("events").select("id").where("host", "=", player).execute())
      await deleteEvent(transaction, id);
  },
};
