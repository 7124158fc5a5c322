import type { BotLevel } from "../../kernel/bot.ts";
import type { Player } from "../../kernel/player.ts";
import type { MatchRecord } from "../../kernel/record.ts";
import type { ChatLine } from "../../protocol/messages.ts";

/** A bot, a person with the hash of their token, or with neither a free seat. */
export interface Occupant {
  readonly name: string;
  readonly bot?: BotLevel;
  readonly player?: string;
}

export const FREE_SEAT: Occupant = { name: "" };

/** All that is stored of a match but its entries, as one JSON document. */
export interface MatchMetadata {
  /** Holds the seed. */
  readonly header: Omit<MatchRecord, "entries" | "players">;
  readonly code: string;
  readonly seats: readonly Occupant[];
  readonly moveSeconds?: number;
  /** The game and options that strangers come to this table for. */
  readonly quick?: string;
  /** The seats awaited before the first entry, as in that table's `waiting`. */
  readonly firstAwaited?: number;
  readonly ranked: boolean;
  readonly chat: readonly ChatLine[];
  readonly rematch?: string;
}

export function isFree({ bot, player }: Occupant): boolean {
  return !bot && !player;
}

export function playersOf({ seats }: MatchMetadata): Player[] {
  return seats.map(({ name, bot }) => ({ name, ...(bot && { bot }) }));
}
