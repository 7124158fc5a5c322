// The routes by which a host creates an event, runs it and reads its results. Only that host may call them on it.

import { fail, ok } from "../../kernel/result.ts";
import type { Database } from "../db/schema.ts";
import type { ServerContext } from "../feature.ts";
import type { Caller, RouteHandlers } from "../http/handlers.ts";
import { lookUp } from "../http/look-up.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { refuse } from "../http/refusal-error.ts";
import { findDevice, findOrCreatePlayer } from "../players/queries.ts";
import { checkPlan, createEvent, readPlan } from "./create-event.ts";
import { resultsCsv } from "./csv.ts";
import { editEntrant, removeEntrant } from "./membership.ts";
import { changeEvent, deleteEvent, findEvent, NO_SUCH_EVENT, updateEvent } from "./queries.ts";
import { endEvent, endRound, extendRound, pauseRound, startNextRound } from "./rounds.ts";
import { type EventSnapshot, readSnapshot } from "./snapshot.ts";
import type { EventRow } from "./tables.ts";
import { readPlayerResults } from "./views.ts";

interface HostRequest extends Caller {
  readonly params: { readonly id: string };
  readonly body: { readonly token: string; readonly round?: number };
}

export function hostRoutes({ db, wrongCodes, rateLimit, runInWorker, checkRooms }: ServerContext): RouteHandlers {
  const newEvents = createRateLimit("too-many-events", rateLimit);

  /** Returns the event, if the caller is its host. */
  async function ownEvent({ params, body, address }: HostRequest): Promise<EventRow> {
    const found = await lookUp(wrongCodes, {
      key: params.id,
      address,
      missing: NO_SUCH_EVENT,
      find: (id) => findEvent(db, id),
    });
    if (!found.ok) refuse(found.error);
    const caller = await findDevice(db, body.token);
    if (caller?.player !== found.value.host) refuse({ code: "not-host" });
    return caller.banned ? refuse({ code: "banned" }) : found.value;
  }

  async function ownSnapshot(request: HostRequest): Promise<EventSnapshot> {
    return (await readSnapshot(db, (await ownEvent(request)).id)) ?? refuse(NO_SUCH_EVENT);
  }

  /** Changes the caller's event, unless they name a round that it has left. */
  async function command(
    request: HostRequest,
    change: (transaction: Database, event: EventRow) => Promise<unknown>,
  ): Promise<{ ok: true; value: object }> {
    await changeEvent(db, (await ownEvent(request)).id, async (transaction, event) => {
      if ((request.body.round ?? event.round) === event.round) await change(transaction, event);
    });
    return { ok: true, value: {} };
  }

  return {
    async "POST /api/events"({ body, address }) {
      const limited = await newEvents.count(address);
      if (limited) return fail(limited);
      const plan = await checkPlan(body, runInWorker);
      return ok(await createEvent(db, await findOrCreatePlayer(db, body.token), plan));
    },

    async "POST /api/events/:id/again"(request) {
      const event = await ownEvent(request);
      const limited = await newEvents.count(request.address);
      return limited ? fail(limited) : ok(await createEvent(db, event.host, await readPlan(db, event)));
    },

    // The old round's rooms are left to the periodic check. Closed at once, their players would all join them again.
    "POST /api/events/:id/next": (request) => command(request, startNextRound),
    "POST /api/events/:id/end": (request) => command(request, request.body.last ? endEvent : endRound),

    async "POST /api/events/:id/pause"(request) {
      const done = await command(request, (transaction, event) => pauseRound(transaction, event, request.body.paused));
      await checkRooms();
      return done;
    },

    "POST /api/events/:id/extend": (request) =>
      command(request, (transaction, event) => extendRound(transaction, event, request.body.minutes)),

    "POST /api/events/:id/lock": (request) =>
      command(request, (transaction, { id }) => updateEvent(transaction, id, { locked: request.body.locked ? 1 : 0 })),

    "POST /api/events/:id/edit-player": (request) =>
      command(request, (transaction, event) => editEntrant(transaction, event, request.body)),

    "POST /api/events/:id/remove-player": (request) =>
      command(request, (transaction, event) => removeEntrant(transaction, event, request.body.number)),

    "POST /api/events/:id/delete": (request) => command(request, (transaction, { id }) => deleteEvent(transaction, id)),

    "POST /api/events/:id/results": async (request) => ok(await readPlayerResults(db, await ownSnapshot(request))),

    async "POST /api/events/:id/export"(request) {
      const snapshot = await ownSnapshot(request);
      const { rounds, event } = snapshot;
      const players = await readPlayerResults(db, snapshot);
      return ok(await resultsCsv(players, rounds.slice(0, event.round), request.body.language ?? event.language));
    },
  };
}
