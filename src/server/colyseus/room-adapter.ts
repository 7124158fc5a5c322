// Adapts Colyseus's rooms and sockets to our own `MatchRoom` and `RoomClient`, and enforces the limits of a connection.

import { once } from "node:events";
import { type AuthContext, type Client, ClientState, Protocol, Room, ServerError } from "@colyseus/core";
import { fail, must } from "../../kernel/result.ts";
import { CHANNEL } from "../../protocol/messages.ts";
import type { ReportError } from "../error-reporter.ts";
import { malformed } from "../http/malformed.ts";
import { MatchRoom, type RoomServices } from "../matches/room/match-room.ts";
import type { JoinOptions, RoomClient } from "../matches/room/room-client.ts";
import type { Metrics } from "../metrics.ts";
import { messageRateLimit, parseMessage } from "./incoming-messages.ts";
import type { RoomOpenings } from "./room-openings.ts";
import { updateEncoder } from "./update-encoder.ts";

export const ROOM_NAME = "match";

/** A client that does not read, or never confirms that it has joined, is disconnected before its messages pile up. */
const MAX_UNREAD_BYTES = 4_000_000;
const JOIN_TIMEOUT_MS = 15_000;
const PONG_TIMEOUT_MS = 3000;

/** The rooms of this process, by their own id. */
export type OpenRooms = Map<string, { readonly match: string; readonly room: MatchRoom }>;

/** Colyseus reads the lengths inside a frame on trust, so it is shown only the three kinds that a client needs. */
function isKnownFrame(frame: Buffer): boolean {
  const [kind, channel] = frame;
  return kind === Protocol.ROOM_DATA_BYTES
    ? channel === CHANNEL
    : kind === Protocol.JOIN_ROOM || kind === Protocol.LEAVE_ROOM;
}

/** Every WebSocket client answers a ping by itself, even from a hidden tab. */
async function answersPing({ ref }: Client): Promise<boolean> {
  if (!("ping" in ref && typeof ref.ping === "function")) throw new Error("The transport is not a WebSocket");
  const pong = once(ref, "pong", { signal: AbortSignal.timeout(PONG_TIMEOUT_MS) });
  ref.ping();
  return pong.then(
    () => true,
    () => false,
  );
}

function roomClientOf(client: Client, { player, address, patches = false }: JoinOptions): RoomClient {
  const encode = updateEncoder(patches);
  return {
    player,
    address,
    send(update) {
      if (Reflect.get(client.ref, "bufferedAmount") > MAX_UNREAD_BYTES) client.leave();
      else client.sendBytes(CHANNEL, encode(update));
    },
    responds: () => answersPing(client),
    close() {
      // Until the client has said that it has joined, Colyseus holds back what is sent to it, such as the reason.
      if (client.state === ClientState.JOINING) client.ref.once("message", () => setImmediate(() => client.leave()));
      else client.leave();
    },
  };
}

/** Returns the class of Colyseus's rooms. Each instance wraps one `MatchRoom`. */
export function roomClass(
  services: RoomServices,
  open: OpenRooms,
  openings: RoomOpenings,
  metrics: Metrics,
  reportError: ReportError,
): new () => Room {
  return class extends Room {
    #room: MatchRoom | undefined;
    readonly #roomClients = new WeakMap<Client, RoomClient>();

    override async onCreate({ match }: JoinOptions): Promise<void> {
      const opening = openings.start(() => this.#open(match));
      if (!opening) throw new ServerError(Protocol.WS_CLOSE_WITH_ERROR, "unreachable");
      await opening;
    }

    async #open(match: string): Promise<void> {
      // There is no synchronised state, and a `MatchRoom` has its own timers.
      this.patchRate = 0;
      const opened = await MatchRoom.open({ match, room: this.roomId }, services, {
        onBusy: (busy) => {
          this.autoDispose = !busy;
        },
        onClose: () => void this.disconnect(),
      }).catch((error) => fail(reportError(error, match)));
      if (!opened.ok) throw new ServerError(Protocol.WS_CLOSE_WITH_ERROR, opened.error.code);
      const room = opened.value;
      this.#room = room;
      open.set(this.roomId, { match, room });
      this.onMessage(CHANNEL, (client: Client, bytes: Buffer) => {
        const roomClient = must(this.#roomClients.get(client));
        const message = parseMessage(bytes.toString());
        if (message.ok) room.command(roomClient, message.value.ticket, message.value.command);
        else roomClient.send(message.error);
      });
    }

    override onAuth(_client: Client, { origin }: JoinOptions, { headers }: AuthContext): boolean {
      return headers.origin === undefined || headers.origin === origin;
    }

    override onJoin(client: Client, options: JoinOptions): void {
      const roomClient = roomClientOf(client, options);
      const isAllowed = messageRateLimit();
      this.#roomClients.set(client, roomClient);
      client.ref.prependListener("message", (frame: Buffer) => {
        if (client.state === ClientState.LEAVING) return;
        const notice = isKnownFrame(frame) ? !isAllowed() && { code: "too-frequent" as const } : malformed();
        if (!notice) return;
        metrics.refusals.inc({ code: notice.code });
        roomClient.send({ notice });
        client.leave();
        client.state = ClientState.LEAVING;
      });
      setTimeout(() => client.state === ClientState.JOINING && client.leave(), JOIN_TIMEOUT_MS);
      this.#room?.join(roomClient);
    }

    /** Colyseus waits for this before it disposes of an empty room, so a last move is still committed. */
    override async onLeave(client: Client): Promise<void> {
      const roomClient = this.#roomClients.get(client);
      if (roomClient) await this.#room?.leave(roomClient);
    }

    override onDispose(): void {
      open.delete(this.roomId);
      this.#room?.close();
    }

    override onUncaughtException(error: Error, method: string): void {
      // `onCreate` reports its own failures.
      if (method !== "onCreate") services.onError(error.cause ?? error, open.get(this.roomId)?.match ?? "");
    }
  };
}
