import type { Update } from "../../../protocol/messages.ts";

/** One connection to a room: a tab of a player or of a spectator. The transport implements it. */
export interface RoomClient {
  /** The id of the player who holds this connection's token. */
  readonly player: string;
  /** The IP address, for rate limits. */
  readonly address: string;
  send(update: Update): void;
  /** Pings the other end, and tells whether it answered in time. */
  responds(): Promise<boolean>;
  close(): void;
}

/** Who is about to connect, and to which match. The route that reserves the connection fills it in. */
export interface JoinOptions extends Pick<RoomClient, "player" | "address"> {
  readonly match: string;
  /** The origin of the page that asked. The socket must come from the same one. */
  readonly origin?: string;
  /** The client has asked for patches in place of whole views. */
  readonly patches?: boolean;
}
