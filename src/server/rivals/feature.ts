// The rivals feature. It reads `match-finished` to keep the score between people, and lets them challenge each other.

import { DAY_MS } from "../../kernel/calendar.ts";
import { fail, ok } from "../../kernel/result.ts";
import { forEachSlice } from "../db/slices.ts";
import type { Feature } from "../feature.ts";
import type { Occupant } from "../matches/metadata.ts";
import { findDevice, findPlayer } from "../players/queries.ts";
import { countMatch, findChallenges, mergeRivals, readRivals } from "./queries.ts";

const READER = "rivals";
const MAX_LISTED = 100;

export const feature: Feature = {
  matchFinishedReader: { name: READER, read: countMatch },

  routes: ({ db, matches, deliverEvents, createMatch }) => ({
    async "POST /api/me/rivals"({ body }) {
      const player = await findPlayer(db, body.token);
      if (!player) return ok([]);
      await deliverEvents(READER);
      return ok(await readRivals(db, player, { limit: MAX_LISTED }));
    },

    async "POST /api/challenges"({ body: { token, name, rival: id, rated, ...request }, address }) {
      const caller = await findDevice(db, token);
      if (caller?.banned) return fail({ code: "banned" });
      const [rival] = caller ? await readRivals(db, caller.player, { rival: id }) : [];
      if (!caller || !rival) return fail({ code: "no-such-rival" });
      // Challenging again, or challenging back, leads to the challenge that already waits.
      const earlier = await findChallenges(db, request.game, caller.player, id);
      const waiting = earlier.find(({ isPending }) => isPending);
      const existing = waiting && (await matches.find("id", waiting.id));
      if (existing) return ok(existing);
      // The new challenge replaces any that was declined.
      for (const declined of earlier)
        await db.deleteFrom("matches").where("id", "=", declined.id).where("status", "=", "lobby").execute();
      const seats: Occupant[] = [
        { name, player: caller.player, rated },
        { name: rival.name, player: id, challenge: "pending" },
      ];
      return createMatch({ ...request, seats }, address);
    },
  }),

  playerData: { export: async (db, player) => ({ rivals: await readRivals(db, player) }), merge: mergeRivals },

  references: { players: "rivals.player" },

  async expire(db, { now, keepDays, signal }) {
    if (!Number.isFinite(keepDays)) return;
    await forEachSlice(db, "rivals.player", signal, (isInSlice) =>
      db
        .deleteFrom("rivals")
        .where(isInSlice)
        .where("time", "<", now - keepDays * DAY_MS)
        .execute(),
    );
  },
};
