// The SQL tables of players. There is no account: a player is whoever holds one of their device tokens.

interface PlayerRow {
  /** Random, and safe to show. */
  id: string;
  created: number;
}

interface DeviceTokenRow {
  /** The SHA-256 of the token, which is itself never stored. */
  hash: string;
  player: string;
  last_seen: number;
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
    player_names: PlayerNameRow;
  }
}
