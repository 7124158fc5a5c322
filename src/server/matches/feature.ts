// The matches feature: the routes that join a match, return its record and list a player's matches, the
// deadlines that fall with nobody there, and expiry.

import { DAY_MS } from "../../kernel/calendar.ts";
import { fail, ok } from "../../kernel/result.ts";
import { MOVE_DAYS } from "../../protocol/limits.ts";
import { forEachSlice } from "../db/slices.ts";
import type { Feature } from "../feature.ts";
import { lookUp } from "../http/look-up.ts";
import { findDevice, findOrCreatePlayer } from "../players/queries.ts";
import { exportMatches } from "./export-matches.ts";
import { isRevealed, recordOf } from "./metadata.ts";
import { collect, listMyMatches } from "./my-matches.ts";
import { eraseSeats, mergeSeats } from "./player-seats.ts";
import { wakeMatches } from "./wake-matches.ts";

const LOBBY_DAYS = 1;
const missing = { code: "no-such-online-match" } as const;

export const feature: Feature = {
  // An id that exists is served even past the limit of wrong codes. It is too long to guess, and one pupil's guesses
  // must not lock a whole class out of its matches.
  routes: ({ db, matches, wrongCodes, reserve }) => ({
    async "POST /api/matches/:id/join"({ params, body, address, origin }) {
      const found = await lookUp(wrongCodes, {
        key: params.id,
        address,
        missing,
        find: (id) => matches.find("id", id),
      });
      if (!found.ok) return found;
      const player = await findOrCreatePlayer(db, body.token);
      if (await matches.isSealedFrom(found.value.id, player)) return fail({ code: "race-under-way" });
      return reserve({ match: found.value.id, player, address, origin, patches: body.patches });
    },

    async "GET /api/matches/:id/record"({ params, address }) {
      const stored = await lookUp(wrongCodes, { key: params.id, address, missing, find: (id) => matches.read(id) });
      if (!stored.ok) return stored;
      const { metadata } = stored.value;
      if (isRevealed(metadata)) return ok(recordOf(stored.value));
      return fail({ code: metadata.status === "over" ? "race-under-way" : "not-over" });
    },

    async "POST /api/mine"({ body }) {
      const device = await findDevice(db, body.token);
      if (!device) return ok([]);
      await collect(db, device, body.collected);
      return ok(await listMyMatches(db, matches.damage, device));
    },
  }),

  dueWork: [{ run: wakeMatches }],

  playerData: { export: exportMatches, merge: mergeSeats, erase: eraseSeats },

  references: { players: "match_players.player", player_names: "match_players.name_id" },

  async expire(db, { now, keepDays, signal, isReferenced }) {
    const daysAgo = (days: number): number => Math.max(0, now - days * DAY_MS);
    // The link to a match with days per move may take days to be opened.
    await db
      .deleteFrom("matches")
      .where("status", "=", "lobby")
      .where("touched", "<", daysAgo(LOBBY_DAYS))
      .where((where) => where("move_days", "is", null).or("touched", "<", daysAgo(MOVE_DAYS.max)))
      .execute();
    if (!Number.isFinite(keepDays)) return;
    await forEachSlice(db, "matches.id", signal, (isInSlice) =>
      db
        .deleteFrom("matches")
        .where(isInSlice)
        .where("status", "<>", "lobby")
        .where("touched", "<", daysAgo(keepDays))
        // A match that still has a deadline is not abandoned, however long ago its last move was.
        .where("wake_at", "is", null)
        // An event's matches go when the event does.
        .where("event", "is", null)
        .where(({ not }) => not(isReferenced("matches")))
        .execute(),
    );
  },
};
