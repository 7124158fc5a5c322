// The routes of events that anyone may call: looking at one, joining it and following one's place in it.

import { fail, ok } from "../../kernel/result.ts";
import type { ServerContext } from "../feature.ts";
import type { RouteHandlers } from "../http/handlers.ts";
import { lookUp } from "../http/look-up.ts";
import { refuse } from "../http/refusal-error.ts";
import { findOrCreatePlayer, findPlayer } from "../players/queries.ts";
import { yieldInOrder } from "../yield-in-order.ts";
import { PRESENCE_PRECISION_MS, updateEntrants } from "./entrants.ts";
import { join } from "./membership.ts";
import { changeEvent, findEvent, listMyEvents, NO_SUCH_EVENT } from "./queries.ts";
import { loadEventTexts } from "./texts.ts";
import { entrantOf, myPlaceOf, publicEventOf, urgentHashOf } from "./views.ts";
import { createWatchers, type EventWatcher } from "./watcher.ts";

/** How long `mine` waits for a change. During a round it answers sooner, with the player's rank. */
const WAIT_MS = { playing: 3000, otherwise: 6000 } as const;

export function playerRoutes(context: ServerContext): RouteHandlers {
  const { db, wrongCodes } = context;
  const watcherOf = createWatchers(context);
  const missing = NO_SUCH_EVENT;

  async function findWatcher(key: string, address: string): Promise<EventWatcher> {
    const found = await lookUp(wrongCodes, { key, address, missing, find: watcherOf });
    return found.ok ? found.value : refuse(found.error);
  }

  return {
    async "GET /api/events/:id"({ params, address }) {
      const snapshot = await (await findWatcher(params.id, address)).fresh();
      return snapshot ? ok(publicEventOf(snapshot)) : fail(missing);
    },

    async "POST /api/events/:id/join"({ params, body: { token, name }, address }) {
      const found = await lookUp(wrongCodes, { key: params.id, address, missing, find: (id) => findEvent(db, id) });
      if (!found.ok) return found;
      const newcomer = {
        name,
        player: await findOrCreatePlayer(db, token),
        t: await loadEventTexts(found.value.language),
      };
      return ok(await changeEvent(db, params.id, (transaction, event) => join(transaction, event, newcomer)));
    },

    async "POST /api/events/:id/mine"({ params, body: { token, after }, address }) {
      const [version, hash] = after?.split(".") ?? [];
      const watcher = await findWatcher(params.id, address);
      const first = await (after ? watcher.recent(Number(version)) : watcher.fresh());
      if (!first) return fail(missing);
      const player = await findPlayer(db, token);
      const { status } = first.event;
      const entrant = entrantOf(first, player);
      if (entrant && status !== "over" && Date.now() - entrant.last_seen > PRESENCE_PRECISION_MS)
        watcher.noteSeen(entrant.number);
      const waitMs = status === "playing" ? WAIT_MS.playing : WAIT_MS.otherwise;
      const snapshot = await watcher.waitFor(first, (next) => urgentHashOf(next, player) !== hash, waitMs);
      // A round's start wakes all its players at once.
      await yieldInOrder();
      return snapshot ? ok(myPlaceOf(snapshot, player)) : fail(missing);
    },

    async "POST /api/events/:id/away"({ params, body, address }) {
      const snapshot = await (await findWatcher(params.id, address)).fresh();
      const entrant = snapshot && entrantOf(snapshot, await findPlayer(db, body.token));
      if (entrant && entrant.last_seen > 0) await updateEntrants(db, params.id, [entrant.number], { last_seen: 0 });
      return ok({});
    },

    async "POST /api/me/events"({ body }) {
      const player = await findPlayer(db, body.token);
      return ok(player ? await listMyEvents(db, player) : []);
    },
  };
}
