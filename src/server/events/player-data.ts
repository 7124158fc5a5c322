// What becomes of a player's events when they download their data, link two devices, or are erased.

import { freeText } from "../db/columns.ts";
import type { Database } from "../db/schema.ts";
import type { PlayerData } from "../feature.ts";
import { refuse } from "../http/refusal-error.ts";
import { readEntrants } from "./entrants.ts";
import { deleteEvent, lockEvent, markChanged } from "./queries.ts";
import type { EventRow } from "./tables.ts";

/** Locks the events that the player hosts or has joined, always in the same order, and notes that they have changed. */
async function lockEventsOf(transaction: Database, player: string): Promise<EventRow[]> {
  const joined = transaction.selectFrom("event_entrants").select("event").where("player", "=", player);
  const ids = await transaction
    .selectFrom("events")
    .select("id")
    .where((where) => where("host", "=", player).or("id", "in", joined))
    .orderBy("id")
    .execute();
  const events = [];
  for (const { id } of ids) {
    const event = await lockEvent(transaction, id);
    if (event) events.push(event);
    if (event && event.status !== "over") await markChanged(transaction, id);
  }
  return events;
}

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

  // An event under way counts a player's matches, so it cannot have two places for them. One that is over has stored its results.
  async merge(transaction, { from, into }) {
    for (const { id, status } of await lockEventsOf(transaction, from)) {
      if (status === "over") continue;
      const both = (await readEntrants(transaction, id)).filter(({ player }) => player === from || player === into);
      const removed = both.find((entrant) => entrant.removed);
      if (both.length < 2) continue;
      if (!removed) refuse({ code: "in-same-event" });
      await transaction
        .deleteFrom("event_entrants")
        .where((where) => where.and({ event: id, number: removed.number }))
        .execute();
    }
    await transaction.updateTable("events").set({ host: into }).where("host", "=", from).execute();
    await transaction.updateTable("event_entrants").set({ player: into }).where("player", "=", from).execute();
  },

  async erase(transaction, player) {
    for (const { id, host } of await lockEventsOf(transaction, player))
      if (host === player) await deleteEvent(transaction, id);
  },
};
