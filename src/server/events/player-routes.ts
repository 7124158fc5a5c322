// The routes of events that anyone may call: looking at one, joining it and following one's place in it.

import { fail, ok } from "../../kernel/result.ts";
import type { ServerContext } from "../feature.ts";
import type { RouteHandlers } from "../http/handlers.ts";
import { lookUp } from "../http/look-up.ts";
import { nextTurn } from "../http/turns.ts";
import { findOrCreatePlayer, findPlayer } from "../players/queries.ts";
import { SEEN_PRECISION_MS } from "./entrants.ts";
import { join } from "./membership.ts";
import { changeEvent, findEvent, listMyEvents, NO_SUCH_EVENT } from "./queries.ts";
import { loadEventTexts } from "./texts.ts";
import { entrantOf, myPlaceOf, publicEventOf, urgentHashOf } from "./views.ts";
import { createWatchers } from "./watcher.ts";

/** How long `mine` waits for a change. During a round it answers sooner, with the player's rank. */
const WAIT_MS = { playing: 3000, otherwise: 6000 } as const;

export function playerRoutes(context: ServerContext): RouteHandlers {
  const { db, wrongCodes } = context;
  const watcherOf = createWatchers(context);
  const missing = NO_SUCH_EVENT;
  return {
    async "GET /api/events/:id"({ params, address }) {
      const snapshot = await lookUp(wrongCodes, {
        key: params.id,
        address,
        missing,
        find: (id) => watcherOf(id).fresh(),
      });
      return snapshot.ok ? ok(publicEventOf(snapshot.value)) : snapshot;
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
      const first = await lookUp(wrongCodes, {
        key: params.id,
        address,
        missing,
        find: (id) => (after ? watcherOf(id).recent(Number(version)) : watcherOf(id).fresh()),
      });
      if (!first.ok) return first;
      const watcher = watcherOf(params.id);
      const player = await findPlayer(db, token);
      const { status } = first.value.event;
      const entrant = entrantOf(first.value, player);
      if (entrant && status !== "over" && Date.now() - entrant.last_seen > SEEN_PRECISION_MS)
        watcher.noteSeen(entrant.number);
      const waitMs = status === "playing" ? WAIT_MS.playing : WAIT_MS.otherwise;
      const snapshot = await watcher.waitFor(first.value, (next) => urgentHashOf(next, player) !== hash, waitMs);
      // A round's start wakes all its players at once.
      await nextTurn();
      return snapshot ? ok(myPlaceOf(snapshot, player)) : fail(missing);
    },

    async "POST /api/me/events"({ body }) {
      const player = await findPlayer(db, body.token);
      return ok(player ? await listMyEvents(db, player) : []);
    },
  };
}
