import type { HistoryLine } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";

export interface PastTurn {
  readonly events: IslandEvent[];
  /** How many entries the record had when it was over. */
  length: number;
}

/** What may still happen between a turn's floods, or because of them. */
const FLOOD_PHASE_EVENTS: readonly IslandEvent["type"][] = [
  "said",
  "swam",
  "sandbagged",
  "airlifted",
  "discarded",
  "left",
];

/** Cuts the log into turns. Each ends with its floods, which come in one move unless windows part them. */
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

/** The history, but for the events not shown yet. It is read newest first, so a turn's title follows its lines. */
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
