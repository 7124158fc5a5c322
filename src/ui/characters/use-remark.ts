// What the bots say as a match goes on.

import { useEffect, useRef, useState } from "react";
import type { GameTypes, Seat } from "../../kernel/game.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { type Locale, useLocale } from "../locale.ts";
import type { MatchClientState } from "../match-client.ts";
import { useNewEvents } from "../use-new-events.ts";
import type { Mood } from "./character.ts";

/** A reason for a bot to speak. It says one of the game's texts `remarks.<level>.<topic>`. */
export interface Occasion {
  readonly seat: Seat;
  readonly topic: string;
  readonly mood: Mood;
}

export interface Remark extends Occasion {
  readonly text: string;
}

const REMARK_MS = 4000;

/** Returns one of the lines that a seat's bot has on a topic, or undefined for a person. `turn` picks each line in turn. */
export function lineFor(
  { players }: Pick<MatchClientState, "players">,
  { seat, topic }: Pick<Occasion, "seat" | "topic">,
  turn: number,
  { list }: Locale,
): string | undefined {
  const level = players[seat]?.bot;
  const lines = level ? list<string>(uncheckedKey(`remarks.${level}.${topic}`)) : [];
  return lines[turn % lines.length];
}

/** Returns what a bot is saying, for a few seconds after the events that gave it an occasion. */
export function useRemark<G extends GameTypes>(
  client: MatchClientState<G>,
  findOccasion: (events: readonly G["event"][]) => Occasion | undefined,
): Remark | undefined {
  const locale = useLocale();
  const [said, setSaid] = useState<Occasion & { readonly turn: number; readonly jumps: number }>();
  const turns = useRef(new Map<string, number>());
  useNewEvents(client, (events) => {
    const occasion = findOccasion(events);
    if (!occasion || !client.players[occasion.seat]?.bot) return;
    // A topic starts at a line that depends on the match, and then goes through them all.
    const turn = turns.current.get(occasion.topic) ?? client.log.length;
    turns.current.set(occasion.topic, turn + 1);
    setSaid({ ...occasion, turn, jumps: client.jumps });
  });
  useEffect(() => {
    if (!said) return undefined;
    const timer = setTimeout(() => setSaid(undefined), REMARK_MS);
    return () => clearTimeout(timer);
  }, [said]);
  const text = said?.jumps === client.jumps ? lineFor(client, said, said.turn, locale) : undefined;
  return said && text ? { ...said, text } : undefined;
}
