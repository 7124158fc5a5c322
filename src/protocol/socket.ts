// Opens one WebSocket to a match's room. Reconnecting is the job of `connection.ts`. A match needs only two of Colyseus's
// kinds of frame, so this file does without Colyseus's client, which would add 35 kB to every invitation.

import WebSocket from "isomorphic-ws";
import type * as v from "valibot";
import type { Refusal } from "../kernel/game.ts";
import { fail, ok, type Result } from "../kernel/result.ts";
import type { Api } from "./api.ts";
import { CHANNEL, type PatchedUpdate, type Update } from "./messages.ts";
import { applyPatch } from "./patch.ts";
import type { reservationSchema } from "./responses.ts";

const OPENING_MS = 10_000;

// A frame's first byte is its kind. The server sends `JOIN_ROOM` first, and holds back the rest until it gets one too.
const JOIN_ROOM = 10;
/** This kind is followed by the channel, and then by the message. */
const ROOM_DATA_BYTES = 17;
const DATA_HEADER = [ROOM_DATA_BYTES, CHANNEL];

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

/**
 * With several processes, `publicAddress` leads to the one that has the room. Returns undefined if that address is
 * malformed, or the browser forbids it.
 */
function connect(site: string, { room, sessionId }: v.InferOutput<typeof reservationSchema>): WebSocket | undefined {
  try {
    const base = room.publicAddress ? new URL(`//${room.publicAddress}/`, site).href : site;
    return new WebSocket(`${base.replace(/^http/, "ws")}${room.processId}/${room.roomId}?sessionId=${sessionId}`);
  } catch {
    return undefined;
  }
}

/** Reserves a connection and opens it. The listener is not called after `close`, nor if the socket fails to open. */
export async function openSocket(
  api: Api,
  match: string,
  token: string,
  listener: SocketListener,
): Promise<Result<Socket, Refusal>> {
  const reservation = await api.join(match, token);
  if (!reservation.ok) return reservation;
  const socket = connect(api.site, reservation.value);
  if (!socket) return fail({ code: "unreachable" });
  socket.binaryType = "arraybuffer";
  const decode = updateDecoder();

  const send = (bytes: Uint8Array): void => {
    const frame = new Uint8Array(DATA_HEADER.length + bytes.length);
    frame.set(DATA_HEADER);
    frame.set(bytes, DATA_HEADER.length);
    if (socket.readyState === WebSocket.OPEN) socket.send(frame);
  };

  const close = (): void => {
    socket.onmessage = socket.onclose = null;
    socket.close();
  };

  return new Promise((resolve) => {
    const timer = setTimeout(giveUp, OPENING_MS);
    function giveUp(): void {
      clearTimeout(timer);
      close();
      resolve(fail({ code: "unreachable" }));
    }
    // An error is followed by a close. Node would throw one that has no listener.
    socket.onerror = () => {};
    socket.onclose = giveUp;
    socket.onmessage = ({ data }) => {
      const frame = new Uint8Array(data as ArrayBuffer);
      if (frame[0] === ROOM_DATA_BYTES) listener.onUpdate(decode(frame.subarray(DATA_HEADER.length)));
      if (frame[0] !== JOIN_ROOM) return;
      clearTimeout(timer);
      socket.onclose = () => listener.onClose();
      socket.send(Uint8Array.of(JOIN_ROOM));
      resolve(ok({ send, close }));
    };
  });
}
