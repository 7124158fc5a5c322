// The daily feature: the routes that enter and list the results of daily challenges, and their expiry.

import { DAY_MS } from "../../kernel/calendar.ts";
import type { Feature } from "../feature.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { enterDaily, readDaily } from "./attempts.ts";
import { exportDailyScores, mergeDailyScores } from "./queries.ts";

/** A day's leaderboard takes results for two days, and must not lose any meanwhile. */
const OPEN_DAYS = 2;

export const feature: Feature = {
  routes({ db, rateLimit }) {
    const attempts = createRateLimit("too-many-tries", rateLimit);
    return {
      "GET /api/daily": ({ query }) => readDaily(db, query),
      "POST /api/daily": ({ body, address }) => enterDaily(db, body, Date.now(), () => attempts.count(address)),
    };
  },

  playerData: { export: exportDailyScores, merge: mergeDailyScores },

  references: { players: "daily_scores.player", player_names: "daily_scores.name_id" },

  async expire(db, { now, keepDays }) {
    const before = Math.max(0, now - Math.max(OPEN_DAYS, keepDays) * DAY_MS);
    await db.deleteFrom("daily_scores").where("time", "<", before).execute();
  },
};
