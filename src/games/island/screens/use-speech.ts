// What a team-mate is saying: the aim of their turn, or a bot's remark on what has just happened.

import type { Seat } from "../../../kernel/game.ts";
import type { Mood } from "../../../ui/characters/character.ts";
import { REMARK_MS, useRemark } from "../../../ui/characters/use-remark.ts";
import { useText } from "../../../ui/locale.ts";
import type { MatchClient } from "../../../ui/match-client.ts";
import { useTemporaryValue } from "../../../ui/use-temporary-value.ts";
import type { SaidEvent } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { intentParams } from "../text/narrator.ts";
import { findOccasion } from "./occasions.ts";
import type { DrawAnimation } from "./use-draw-animation.ts";
import { useRevealedEvents } from "./use-revealed-events.ts";

export interface Speech {
  readonly seat: Seat;
  readonly text: string;
  readonly mood: Mood;
}

/** One explorer speaks at a time. Whoever spoke last is heard. */
export function useSpeech(client: MatchClient<SunkenIsland>, animation: DrawAnimation): Speech | undefined {
  const t = useText();
  const [aim, setAim] = useTemporaryValue<SaidEvent>(REMARK_MS, client.jumps);
  const [remark, say] = useRemark(client);
  useRevealedEvents(animation, (events) => {
    const sinkings = animation.events.filter(({ type }) => type === "sank").length;
    const situation = { players: client.players, turn: client.view.turn, sinkings };
    const occasion = events.map((event) => findOccasion(event, situation)).find(Boolean);
    const newAim = events.findLast((event) => event.type === "said");
    if (newAim || occasion) setAim(newAim);
    say(occasion);
  });
  if (!aim) return remark;
  const params = intentParams(aim, aim.to ?? aim.seat, { t, names: client.names, you: client.you });
  return { seat: aim.seat, text: t(`say.${aim.aim}`, params), mood: "plain" };
}
