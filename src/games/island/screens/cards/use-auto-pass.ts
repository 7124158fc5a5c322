// Under the Cards rules a player who holds a special card may play it before each draw. These hooks pass that chance
// automatically, according to the player's preference.

import { useEffect, useEffectEvent, useState } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { preferences } from "../../../../ui/preferences.ts";
import { useStore } from "../../../../ui/store.ts";
import type { Cards } from "../../rules/cards/index.ts";
import { FLOOD_MS } from "../../rules/timing.ts";
import { isDraw } from "../use-draw-animation.ts";

const RETRY_MS = 1000;

export const ASK_PREFERENCES = ["always", "danger", "never"] as const;
export const ASK_PREFERENCE_KEY = "island.asking";

export type AskPreference = (typeof ASK_PREFERENCES)[number];

/** The player's preference for when to be asked before a draw: always, only in danger, or never. */
export function useAskPreference(): AskPreference {
  const stored = useStore(preferences)[ASK_PREFERENCE_KEY];
  return ASK_PREFERENCES.find((askPreference) => askPreference === stored) ?? "danger";
}

/** Passes for this seat in the open window, as soon as the last card drawn has been shown. */
export function useAutoPass(client: MatchClient<Cards>, seat: Seat | undefined): void {
  const [refusals, setRefusals] = useState(0);
  // Online, a pass may be refused for a while. It is retried, because the whole team is waiting for it.
  const pass = useEffectEvent(async (who: Seat, window: number): Promise<void> => {
    const refusal = await client.send(who, { type: "pass", window });
    if (refusal) setTimeout(() => setRefusals((count) => count + 1), RETRY_MS);
  });
  const { draws } = client.view;
  const afterMs = client.log.at(-1)?.events.some(isDraw) ? FLOOD_MS : 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: each refusal causes another attempt
  useEffect(() => {
    if (seat === undefined) return undefined;
    const timer = setTimeout(() => pass(seat, draws), afterMs);
    return () => clearTimeout(timer);
  }, [seat, draws, afterMs, refusals]);
}
