import { once } from "node:events";
import { type AuthContext, type Client, ClientState, Protocol, Room, ServerError } from "@colyseus/core";
import { fail, must } from "../../kernel/result.ts";
import { CHANNEL, type Update } from "../../protocol/messages.ts";
import type { ReportError } from "../error-reporter.ts";
import { MatchRoom, type RoomServices } from "../matches/room/match-room.ts";
import type { RoomClient } from "../matches/room/room-state.ts";
import type { Metrics } from "../metrics.ts";
import { malformed, messageAllowance, parseMessage } from "./incoming-messages.ts";

export const ROOM_NAME = "match";

/** What is sent to a client that does not read it, or never says that it has joined, would pile up. */
const MAX_UNREAD_BYTES = 4_000_000;
const JOINING_MS = 15_000;
const PONG_MS = 3000;

/** Given by the route that reserves a place, never by a client. */
export interface JoinOptions extends Pick<RoomClient, "player" | "address"> {
  readonly match: string;
  /** The socket must come from the page that asked. */
  readonly origin?: string;
}

/** The rooms of this process, by their own id. */
export type OpenRooms = Map<string, { readonly match: string; readonly host: MatchRoom }>;

/** Colyseus reads the lengths inside a frame on trust, so it is shown only the three kinds that a client needs. */
function isKnownFrame(frame: Buffer): boolean {
  const [kind, channel] = frame;
  return kind === Protocol.ROOM_DATA_BYTES
    ? channel === CHANNEL
    : kind === Protocol.JOIN_ROOM || kind === Protocol.LEAVE_ROOM;
}

const encoded = new WeakMap<Update, Buffer>();

/** Every WebSocket client answers a ping by itself, even from a hidden tab. */
async function answersPing({ ref }: Client): Promise<boolean> {
  if (!("ping" in ref && typeof ref.ping === "function")) throw new Error("The transport is not a WebSocket");
  const pong = once(ref, "pong", { signal: AbortSignal.timeout(PONG_MS) });
  ref.ping();
  return pong.then(
    () => true,
    () => false,
  );
}

function visitorOf(client: Client, { player, address }: JoinOptions): RoomClient {
  return {
    player,
    address,
    send(update) {
      // Spectators share one update.
      const bytes = encoded.get(update) ?? Buffer.from(JSON.stringify(update));
      if (!update.answers) encoded.set(update, bytes);
      if (Reflect.get(client.ref, "bufferedAmount") > MAX_UNREAD_BYTES) client.leave();
      else client.sendBytes(CHANNEL, bytes);
    },
    responds: () => answersPing(client),
    close() {
      // Until the client has said that it has joined, Colyseus holds back what is sent to it, such as the reason.
      if (client.state === ClientState.JOINING) client.ref.once("message", () => setImmediate(() => client.leave()));
      else client.leave();
    },
  };
}

/** Connects Colyseus's sockets to the host of one match. */
export function roomClass(
  services: RoomServices,
  open: OpenRooms,
  metrics: Metrics,
  reportError: ReportError,
): new () => Room {
  return class extends Room {
    #host: MatchRoom | undefined;
    readonly #visitors = new WeakMap<Client, RoomClient>();

    override async onCreate({ match }: JoinOptions): Promise<void> {
      // There is no synchronised state, and the host has its own timers.
      this.patchRate = 0;
      const opened = await MatchRoom.open(match, services, {
        room: this.roomId,
        onBusy: (busy) => {
          this.autoDispose = !busy;
        },
        onClose: () => void this.disconnect(),
      }).catch((error) => fail(reportError(error, match)));
      if (!opened.ok) throw new ServerError(Protocol.WS_CLOSE_WITH_ERROR, opened.error.code);
      const host = opened.value;
      this.#host = host;
      open.set(this.roomId, { match, host });
      this.onMessage(CHANNEL, (client: Client, bytes: Buffer) => {
        const visitor = must(this.#visitors.get(client));
        const message = parseMessage(bytes.toString());
        if (message.ok) host.command(visitor, message.value.ticket, message.value.command);
        else visitor.send(message.error);
      });
    }

    override onAuth(_client: Client, { origin }: JoinOptions, { headers }: AuthContext): boolean {
      return headers.origin === undefined || headers.origin === origin;
    }

    override onJoin(client: Client, pass: JoinOptions): void {
      const visitor = visitorOf(client, pass);
      const isAllowed = messageAllowance();
      this.#visitors.set(client, visitor);
      client.ref.prependListener("message", (frame: Buffer) => {
        if (client.state === ClientState.LEAVING) return;
        const notice = isKnownFrame(frame) ? !isAllowed() && { code: "too-frequent" } : malformed();
        if (!notice) return;
        metrics.refusals.inc({ code: notice.code });
        visitor.send({ notice });
        client.leave();
        client.state = ClientState.LEAVING;
      });
      setTimeout(() => client.state === ClientState.JOINING && client.leave(), JOINING_MS);
      this.#host?.enter(visitor);
    }

    /** Colyseus waits for this before it disposes of an empty room, so a last move is seen through. */
    override async onLeave(client: Client): Promise<void> {
      const visitor = this.#visitors.get(client);
      if (visitor) await this.#host?.leave(visitor);
    }

    override onDispose(): void {
      open.delete(this.roomId);
      this.#host?.close();
    }

    override onUncaughtException(error: Error, method: string): void {
      // `onCreate` reports its own failures.
      if (method !== "onCreate") services.onError(error.cause ?? error, open.get(this.roomId)?.match ?? "");
    }
  };
}
