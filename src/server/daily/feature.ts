// The daily feature: the routes that enter and list the results of daily challenges, and their expiry.

import { DAY_MS } from "../../kernel/calendar.ts";
import { fail } from "../../kernel/result.ts";
import { forEachSlice } from "../db/slices.ts";
import type { Feature } from "../feature.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { enterDaily, readDaily } from "./attempts.ts";
import { exportDailyScores, mergeDailyScores } from "./queries.ts";

/** A day's leaderboard takes results for two days, and must not lose any meanwhile. */
const OPEN_DAYS = 2;

export const feature: Feature = {
  routes({ db, rateLimit, runInWorker }) {
    const attempts = createRateLimit("too-many-tries", rateLimit);
    return {
      "GET /api/daily": ({ query }) => readDaily(db, query),
      "POST /api/daily": ({ body, address }) =>
        enterDaily(db, body, Date.now(), async (attempt) => {
          // Only a replay counts against the limit, because an end screen posts its attempt each time that it opens.
          const limited = await attempts.count(address);
          return limited ? fail(limited) : runInWorker(async (worker) => await worker.verifyDailyScore(attempt));
        }),
    };
  },

  playerData: { export: exportDailyScores, merge: mergeDailyScores },

  references: { players: "daily_scores.player", player_names: "daily_scores.name_id" },

  async expire(db, { now, keepDays, signal }) {
    if (!Number.isFinite(keepDays)) return;
    const before = now - Math.max(OPEN_DAYS, keepDays) * DAY_MS;
    await forEachSlice(db, "daily_scores.player", signal, (isInSlice) =>
      db.deleteFrom("daily_scores").where(isInSlice).where("time", "<", before).execute(),
    );
  },
};
