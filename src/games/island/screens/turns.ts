// Splits a Sunken Island match's log into turns, for the history and the review.

import type { HistoryLine } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";

export interface PastTurn {
  readonly events: IslandEvent[];
  /** How many entries the record had when the turn ended. */
  length: number;
}

/** The events that can occur between a turn's floods, or because of them, without starting a new turn. */
const FLOOD_PHASE_EVENTS: readonly IslandEvent["type"][] = [
  "said",
  "swam",
  "sandbagged",
  "airlifted",
  "discarded",
  "left",
];

/** Each turn ends with its floods. They come in one move, unless pauses for special cards separate them. */
export function turnsOf({ log, options }: Pick<MatchClient<SunkenIsland>, "log" | "options">): PastTurn[] {
  const startsTurn = (event: IslandEvent): boolean =>
    isFlood(event) ? options.rules === "keys" : !FLOOD_PHASE_EVENTS.includes(event.type);
  const turns: PastTurn[] = [];
  for (const { events, index } of log.filter((line) => line.events.length > 0)) {
    const last = turns.at(-1);
    if (!last || (last.events.some(isFlood) && events.some(startsTurn))) {
      turns.push({ events: [...events], length: index + 1 });
    } else {
      last.events.push(...events);
      last.length = index + 1;
    }
  }
  return turns;
}

/**
 * The history, without the `pending` events that are not shown yet. It is displayed newest first, so a turn's title
 * follows its lines.
 */
export function historyByTurn(
  client: MatchClient<SunkenIsland>,
  t: Translate,
  pending: readonly IslandEvent[] = [],
): HistoryLine[] {
  const { names } = client;
  return turnsOf(client).flatMap(({ events }, index) => [
    ...events.filter((event) => !pending.includes(event)).flatMap((event) => client.narrate(event)),
    { turn: index + 1, text: t("history.turn", { turn: index + 1, name: names[index % names.length] }) },
  ]);
}
