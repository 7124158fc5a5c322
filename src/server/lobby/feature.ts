// The lobby feature: the routes that create a match, find a quick match, and find a match or an event by its code.

import { fail } from "../../kernel/result.ts";
import { parseCode } from "../codes.ts";
import type { Feature } from "../feature.ts";
import { lookUpSecret } from "../http/look-up.ts";
import { FREE_SEAT } from "../matches/metadata.ts";
import { findOrCreatePlayer } from "../players/queries.ts";

export const feature: Feature = {
  routes: ({ db, findByCode, wrongCodes, newMatches, createMatch }) => ({
    async "POST /api/matches"({ body: { token, name, others, rated, ...request }, address }) {
      // The limit is checked first, so that a refused request creates no player.
      const limited = await newMatches.check(address);
      if (limited) return fail(limited);
      const seats = [
        { name, rated, player: await findOrCreatePlayer(db, token) },
        ...others.map((bot) => (bot === "free" ? FREE_SEAT : { name: "", bot })),
      ];
      return createMatch({ ...request, seats }, address);
    },

    "POST /api/quick": ({ body, address }) =>
      createMatch({ ...body, seats: [FREE_SEAT, FREE_SEAT], quick: true }, address),

    "GET /api/codes/:code": ({ params, address }) =>
      lookUpSecret(wrongCodes, {
        address,
        missing: { code: "no-such-code" },
        find: () => findByCode(parseCode(params.code)),
      }),
  }),
};
