// The ratings feature. It reads `match-finished` to rate both players of a rated match, and serves each game's best ten.

import { findGame } from "../../catalog/games.ts";
import { fail, ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { findPlayer } from "../players/queries.ts";
import { mergeRatings, rateMatch, ratingsOf, readBestRated, readOwnRatings } from "./queries.ts";

const READER = "ratings";

export const feature: Feature = {
  matchFinishedReader: { name: READER, read: rateMatch },

  routes: ({ db, deliverEvents }) => ({
    async "GET /api/ratings/:game"({ params }) {
      if (!findGame(params.game)) return fail({ code: "no-such-route" });
      await deliverEvents(READER);
      return ok(await readBestRated(db, params.game));
    },

    async "POST /api/me/ratings"({ body }) {
      const player = await findPlayer(db, body.token);
      if (!player) return ok([]);
      await deliverEvents(READER);
      return ok(await readOwnRatings(db, player));
    },
  }),

  playerData: { export: async (db, player) => ({ ratings: await ratingsOf(db, player) }), merge: mergeRatings },

  references: { players: "ratings.player" },
};
