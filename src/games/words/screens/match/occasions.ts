// Decides when a bot of Hidden Words makes a remark. It speaks only of what every player can see.

import type { Occasion } from "../../../../ui/characters/use-remark.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import type { Words } from "../../rules/index.ts";
import { scoreOf, type WordsEvent } from "../../rules/state.ts";
import { isLongWord } from "../long-word.ts";

export function findOccasion(
  { players, view, options }: MatchClientState<Words>,
  events: readonly WordsEvent[],
): Occasion | undefined {
  const event = events.at(-1);
  const bots = players.flatMap(({ bot }, seat) => (bot ? [seat] : []));
  // The bots take turns to speak.
  const seat = event && bots[(event.turn - 1) % bots.length];
  if (!event || seat === undefined) return undefined;
  if (event.type === "rolled" && (options.mode === "duel" || event.turn % 3 === 1))
    return { seat, topic: "start", mood: "glad" };
  // In a duel, words are secret until the round ends.
  if (event.type === "found" && options.mode === "match" && isLongWord(event.word))
    return bots.includes(event.seat)
      ? { seat: event.seat, topic: "boast", mood: "glad" }
      : { seat, topic: "praise", mood: "sad" };
  // In a match, the scores can be compared only once both have played.
  if (event.type !== "ended" || (options.mode === "match" && event.turn % 2 === 1)) return undefined;
  const others = players.flatMap((_, other) => (other === seat ? [] : [scoreOf(view, other)]));
  const lead = scoreOf(view, seat) - Math.max(...others);
  if (lead === 0) return undefined;
  return lead > 0 ? { seat, topic: "ahead", mood: "glad" } : { seat, topic: "behind", mood: "sad" };
}
