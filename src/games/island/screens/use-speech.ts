// What a team-mate is saying: the aim of their turn, or a bot's remark on what has just happened.

import { useEffect, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import type { Mood } from "../../../ui/characters/character.ts";
import { type Occasion, useRemark } from "../../../ui/characters/use-remark.ts";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import type { IslandEvent, SaidEvent } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { intentParams } from "../text/narrator.ts";

const SPEECH_MS = 4500;
/** Tiles sink often, so only one in this many draws a remark. */
const SINKINGS_PER_REMARK = 3;

export interface Speech {
  readonly seat: Seat;
  readonly text: string;
  readonly mood: Mood;
}

/** The bots take turns to comment, and never on their own deeds. */
function occasionOf(event: IslandEvent, { players, view }: MatchClient<SunkenIsland>): Occasion | undefined {
  const bots = [...players.keys()].filter((seat) => players[seat]?.bot && !("seat" in event && event.seat === seat));
  const seat = bots[view.turn % bots.length];
  if (seat === undefined) return undefined;
  if (event.type === "gave" && bots.includes(event.to)) return { seat: event.to, topic: "gift", mood: "glad" };
  if (event.type === "took") return { seat, topic: "took", mood: "glad" };
  if (event.type === "rose") return { seat, topic: "rose", mood: "sad" };
  if (event.type === "sank" && event.cell % SINKINGS_PER_REMARK === 0) return { seat, topic: "sank", mood: "sad" };
  return undefined;
}

/** One explorer speaks at a time. Whoever spoke last is heard. */
export function useSpeech(client: MatchClient<SunkenIsland>): Speech | undefined {
  const t = useText();
  const [said, setSaid] = useState<SaidEvent>();
  const findOccasion = (events: readonly IslandEvent[]): Occasion | undefined =>
    events.map((event) => occasionOf(event, client)).find(Boolean);
  const remark = useRemark(client, findOccasion);
  useNewEvents(client, (events) =>
    setSaid(events.findLast((event) => event.type === "said") ?? (findOccasion(events) ? undefined : said)),
  );
  const [jumps, setJumps] = useState(client.jumps);
  if (jumps !== client.jumps) {
    setJumps(client.jumps);
    setSaid(undefined);
  }
  useEffect(() => {
    if (!said) return undefined;
    const timer = setTimeout(() => setSaid(undefined), SPEECH_MS);
    return () => clearTimeout(timer);
  }, [said]);
  if (!said) return remark;
  const params = intentParams(said, said.to ?? said.seat, { t, names: client.names, you: client.you });
  return { seat: said.seat, text: t(`say.${said.aim}`, params), mood: "plain" };
}
