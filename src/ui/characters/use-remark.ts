// What the bots say as a match goes on.

import { useRef } from "react";
import type { Seat } from "../../kernel/game.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { type Locale, useLocale } from "../locale.ts";
import type { MatchClientState } from "../match-client.ts";
import { useTemporaryValue } from "../use-temporary-value.ts";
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

export const REMARK_MS = 4000;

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

/** Returns what a bot is saying, for a few seconds after `say` has given it an occasion. */
export function useRemark(
  client: Pick<MatchClientState, "players" | "log" | "jumps">,
): readonly [remark: Remark | undefined, say: (occasion: Occasion | undefined) => void] {
  const locale = useLocale();
  const [said, setSaid] = useTemporaryValue<Occasion & { readonly turn: number }>(REMARK_MS, client.jumps);
  const turns = useRef(new Map<string, number>());
  const say = (occasion: Occasion | undefined): void => {
    if (!occasion || !client.players[occasion.seat]?.bot) return;
    // A topic starts at a line that depends on the match, and then goes through them all.
    const turn = turns.current.get(occasion.topic) ?? client.log.length;
    turns.current.set(occasion.topic, turn + 1);
    setSaid({ ...occasion, turn });
  };
  const text = said && lineFor(client, said, said.turn, locale);
  return [said && text ? { ...said, text } : undefined, say];
}
