// The lobby feature: the routes that create a match, find a quick match, and find a match by its code.

import { fail } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { lookUp } from "../http/look-up.ts";
import { FREE_SEAT } from "../matches/metadata.ts";
import { findOrCreatePlayer } from "../players/queries.ts";
import { parseCode } from "./create-match.ts";

export const feature: Feature = {
  routes: ({ db, matches, wrongCodes, newMatches, createMatch }) => ({
    async "POST /api/matches"({ body: { token, name, others, ...request }, address }) {
      // The limit is checked first, so that a refused request creates no player.
      const limited = await newMatches.check(address);
      if (limited) return fail(limited);
      const seats = [
        { name, player: await findOrCreatePlayer(db, token) },
        ...others.map((bot) => (bot === "free" ? FREE_SEAT : { name: "", bot })),
      ];
      return createMatch({ ...request, seats }, address);
    },

    "POST /api/quick": ({ body, address }) =>
      createMatch({ ...body, seats: [FREE_SEAT, FREE_SEAT], quick: true }, address),

    async "GET /api/codes/:code"({ params, address }) {
      // Past the limit, a right code is refused too. Otherwise guessing could go on.
      const limited = await wrongCodes.check(address);
      if (limited) return fail(limited);
      return lookUp(wrongCodes, {
        key: parseCode(params.code),
        address,
        missing: { code: "no-such-code" },
        find: (code) => matches.find("code", code),
      });
    },
  }),
};
