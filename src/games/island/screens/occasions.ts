// Decides when a bot has something to say.

import type { Player } from "../../../kernel/player.ts";
import type { Occasion } from "../../../ui/characters/use-remark.ts";
import type { IslandEvent } from "../rules/events.ts";

/** Tiles sink often, so only one in this many draws a remark. */
const SINKINGS_PER_REMARK = 3;

interface Situation {
  readonly players: readonly Player[];
  readonly turn: number;
  /** How many tiles have sunk, this event's included. */
  readonly sinkings: number;
}

/** The bots take turns to comment, and never on their own deeds. */
export function findOccasion(event: IslandEvent, { players, turn, sinkings }: Situation): Occasion | undefined {
  const bots = [...players.keys()].filter((seat) => players[seat]?.bot && !("seat" in event && event.seat === seat));
  const seat = bots[turn % bots.length];
  if (seat === undefined) return undefined;
  if (event.type === "gave" && bots.includes(event.to)) return { seat: event.to, topic: "gift", mood: "glad" };
  if (event.type === "took") return { seat, topic: "took", mood: "glad" };
  if (event.type === "rose") return { seat, topic: "rose", mood: "sad" };
  if (event.type === "sank" && sinkings % SINKINGS_PER_REMARK === 1) return { seat, topic: "sank", mood: "sad" };
  return undefined;
}
