// The leaderboards feature. It reads `match-finished` to keep each player's best ranked run, and serves the best ten.

import { findGame } from "../../catalog/games.ts";
import { fail, ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { enterRankedRun, exportScores, mergeScores, readLeaderboards } from "./queries.ts";

const READER = "leaderboards";

export const feature: Feature = {
  matchFinishedReader: { name: READER, read: enterRankedRun },

  routes: ({ db, matches, deliverEvents }) => ({
    async "GET /api/scores/:game"({ params }) {
      if (!findGame(params.game)) return fail({ code: "no-such-route" });
      // A player who has just finished a run expects to see it, even when another process refereed it.
      await deliverEvents(READER);
      return ok(await readLeaderboards(db, matches.damage, params.game));
    },
  }),

  playerData: { export: exportScores, merge: mergeScores },

  // Each line links to its replay, so its match never expires.
  references: {
    matches: "leaderboard_scores.match",
    players: "leaderboard_scores.player",
    player_names: "leaderboard_scores.name_id",
  },
};
