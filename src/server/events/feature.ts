// The events feature: a class or a party that plays rounds together from one code. All its state is in the database, so
// any process can serve any request, and a round outlives the process that started it.

import { DAY_MS } from "../../kernel/calendar.ts";
import { EVENT_DAYS } from "../../protocol/limits.ts";
import type { Feature } from "../feature.ts";
import { hostRoutes } from "./host-routes.ts";
import { playerData } from "./player-data.ts";
import { playerRoutes } from "./player-routes.ts";
import { noteMatchFinished, tickDueEvents } from "./progress.ts";
import { deleteEvent, findEventByCode } from "./queries.ts";
import { storeDueReports } from "./reports.ts";

export const feature: Feature = {
  routes: (context) => ({ ...playerRoutes(context), ...hostRoutes(context) }),

  matchFinishedReader: { name: "events", read: noteMatchFinished },

  dueWork: [
    { run: tickDueEvents, everyMs: 250 },
    { run: storeDueReports, everyMs: 500 },
  ],

  playerData,

  findByCode: findEventByCode,

  references: { players: ["events.host", "event_entrants.player"], player_names: "event_entrants.name_id" },

  async expire(db, { now, keepDays, signal }) {
    const oldest = now - Math.min(EVENT_DAYS, keepDays) * DAY_MS;
    for (const { id } of await db.selectFrom("events").select("id").where("touched", "<", oldest).execute())
      if (!signal?.aborted) await db.transaction().execute((transaction) => deleteEvent(transaction, id));
  },
};
