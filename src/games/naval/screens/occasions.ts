// Decides when a bot has something to say. It uses only what both players have seen.

import type { Seat } from "../../../kernel/game.ts";
import type { Occasion } from "../../../ui/characters/use-remark.ts";
import type { Effect, NavalEvent } from "../rules/battle.ts";
import { latestTurnOf, mostNotable } from "./turn-attacks.ts";

/** A bot remarks on every ship sunk and every trap, but on a hit or a miss only at one turn in so many. */
const TURNS_PER_HIT = 3;
const TURNS_PER_MISS = 7;

export function findOccasion(events: readonly NavalEvent[], seat: Seat): Occasion | undefined {
  const attack = mostNotable(latestTurnOf(events.filter((event) => event.type === "attack")));
  if (!attack) return undefined;
  const has = (type: Effect["type"]): boolean => attack.effects.some((effect) => effect.type === type);
  const isOwn = attack.seat === seat;
  const glad = (topic: string): Occasion => ({ seat, topic, mood: "glad" });
  const sad = (topic: string): Occasion => ({ seat, topic, mood: "sad" });
  if (has("trap")) return isOwn ? sad("trapped") : glad("trapWorked");
  if (has("sunk")) return isOwn ? glad("sank") : sad("shipLost");
  if (has("hit") && attack.turn % TURNS_PER_HIT === (isOwn ? 1 : 2)) return isOwn ? glad("hit") : sad("damaged");
  const isTeasing = !isOwn && !has("hit") && has("miss") && attack.turn % TURNS_PER_MISS === 0;
  return isTeasing ? glad("dodged") : undefined;
}
