// Decides when the end screen replaces the board: a moment after the last move.

import { useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useModeScreens } from "./match-mode.ts";
import { tipSetOf } from "./tip-set.ts";

/** Long enough to see what the last move did. Where a mode waits longer, a click or a key cuts the rest short. */
const END_DELAY_MS = 1400;

interface MatchEnd {
  /** It is time for the end screen. */
  readonly ended: boolean;
  /** The match was not yet over when the page opened. */
  readonly justEnded: boolean;
  readonly endDelayMs: number;
}

/** Returns whether the player has clicked, or released a key, since `listening` became true. */
function useWasPressed(listening: boolean): boolean {
  const [pressed, setPressed] = useState(false);
  useEffect(() => {
    if (!listening) return undefined;
    const listeners = new AbortController();
    for (const type of ["click", "keyup"]) addEventListener(type, () => setPressed(true), listeners);
    return () => listeners.abort();
  }, [listening]);
  return listening && pressed;
}

export function useMatchEnd(game: Manifest, { result, options, players }: MatchClientState): MatchEnd {
  const endDelayMs = useModeScreens(game, { options, players }).endDelayMs ?? END_DELAY_MS;
  const [justEnded] = useState(result === undefined);
  const skipped = useWasPressed(useDelayedFlag(result !== undefined, END_DELAY_MS));
  const ended = useDelayedFlag(
    result !== undefined,
    !justEnded || skipped || (result && endedEarly(result.outcome)) ? 0 : endDelayMs,
  );
  useEffect(() => {
    if (ended) tipSetOf(game, { options, players }).markSeen();
  }, [ended, game, options, players]);
  return { ended, justEnded, endDelayMs };
}
