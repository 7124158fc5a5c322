// The SQL tables of players. There is no account: a player is whoever holds one of their device tokens.

import type { Generated } from "kysely";
import type { Flag } from "../db/schema.ts";

interface PlayerRow {
  /** Random, and safe to show. */
  id: string;
  created: number;
  /** The host has banned the player, who can then only download or erase their data. */
  banned: Generated<Flag>;
}

interface DeviceTokenRow {
  /** The SHA-256 of the token, which is itself never stored. */
  hash: string;
  player: string;
  last_seen: number;
  /** The browser and the system, as the device gave them. */
  label: string | null;
}

/** A code that adds a device to a player. */
export interface LinkCodeRow {
  /** The SHA-256 of the code, which is itself never stored. */
  hash: string;
  player: string;
  /** The hash of the token of the device that made it, which may since have been removed. */
  device: string;
  /** A `link` code is good once and for ten minutes. A `recovery` key is good until it is replaced. */
  kind: "link" | "recovery";
  created: number;
}

/** The ids of two players who become one, `into`. */
export interface MergedPlayers {
  readonly from: string;
  readonly into: string;
}

/**
 * Each name that a player has used, stored once. Seats and scores refer to it. A player can have several, because a
 * family shares one browser and each match keeps the name under which it was played.
 */
export interface PlayerNameRow {
  id: string;
  player: string;
  name: string;
  last_used: number;
}

declare module "../db/schema.ts" {
  interface Tables {
    players: PlayerRow;
    device_tokens: DeviceTokenRow;
    /** The SHA-256 of each name that the host has replaced, which the player's browser may go on sending. */
    replaced_names: { player: string; hash: string };
    link_codes: LinkCodeRow;
    player_names: PlayerNameRow;
  }
}
