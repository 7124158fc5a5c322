// Opens one WebSocket to a match's room, through Colyseus's client. Reconnecting is the job of `connection.ts`.

import { Client } from "colyseus.js";
import type { Refusal } from "../kernel/game.ts";
import { fail, ok, type Result } from "../kernel/result.ts";
import type { Api } from "./api.ts";
import { CHANNEL, type PatchedUpdate, type Update } from "./messages.ts";
import { applyPatch } from "./patch.ts";

const OPENING_MS = 10_000;

export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface SocketListener {
  onUpdate(update: Update): void;
  onClose(): void;
}

const decoder = new TextDecoder();

/** Returns a function that reads the messages of one socket, in order. */
function updateDecoder(): (bytes: Uint8Array) => Update {
  let view: unknown;
  return (bytes) => {
    const { viewPatch, ...update }: PatchedUpdate = JSON.parse(decoder.decode(bytes));
    if (!update.play) return update;
    view = viewPatch ? applyPatch(view, viewPatch) : update.play.view;
    return { ...update, play: { ...update.play, view } };
  };
}

/** Reserves a connection and opens it. The listener is not called after `close`. */
export async function openSocket(
  api: Api,
  match: string,
  token: string,
  listener: SocketListener,
): Promise<Result<Socket, Refusal>> {
  const reservation = await api.join(match, token);
  if (!reservation.ok) return reservation;
  // colyseus.js reads no count of clients, though its type asks for two.
  const listing = { ...reservation.value.room, clients: 0, maxClients: 0 };
  const opening = new Client(api.site)
    .consumeSeatReservation({ ...reservation.value, room: listing })
    .catch(() => undefined);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), OPENING_MS);
  });
  const room = await Promise.race([opening, tooLong]);
  clearTimeout(timer);
  if (!room) {
    void opening.then((late) => late?.connection.close());
    return fail({ code: "unreachable" });
  }
  let open = true;
  const decode = updateDecoder();
  room.onMessage(CHANNEL, (bytes: Uint8Array) => open && listener.onUpdate(decode(bytes)));
  room.onLeave(() => open && listener.onClose());
  return ok({
    send: (bytes) => room.connection.isOpen && room.sendBytes(CHANNEL, bytes),
    close() {
      open = false;
      room.connection.close();
    },
  });
}
