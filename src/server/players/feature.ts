// The players feature: how many are here, their own row and names in a download, and their expiry.

import { ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { expirePlayersAndNames } from "./expiry.ts";
import { namesOf } from "./names.ts";
import { countPresent } from "./queries.ts";

export const feature: Feature = {
  routes: ({ db }) => ({
    "GET /api/presence": async () => ok({ people: await countPresent(db) }),
  }),

  playerData: {
    async export(db, player) {
      const row = await db.selectFrom("players").selectAll().where("id", "=", player).executeTakeFirst();
      const names = (await namesOf(db, player)).map(({ name, last_used }) => ({ name, lastUsed: last_used }));
      return { id: player, name: names[0]?.name ?? "", created: row?.created, banned: row?.banned === 1, names };
    },
    async merge(transaction, { from, into }) {
      const kept = transaction.selectFrom("replaced_names").select("hash").where("player", "=", into);
      await transaction
        .updateTable("replaced_names")
        .set({ player: into })
        .where("player", "=", from)
        .where("hash", "not in", kept)
        .execute();
    },
  },

  expire: expirePlayersAndNames,
};
