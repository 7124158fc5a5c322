// Decides when the end screen replaces the board: a moment after the last move.

import { useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useModeScreens } from "./match-mode.ts";
import { tipSetOf } from "./tips.tsx";

/** Long enough to see what the last move did. */
const END_DELAY_MS = 1400;

interface MatchEnd {
  /** It is time for the end screen. */
  readonly ended: boolean;
  /** The match was not yet over when the page opened. */
  readonly justEnded: boolean;
  readonly endDelayMs: number;
}

export function useMatchEnd(game: Manifest, { result, options, players }: MatchClientState): MatchEnd {
  const endDelayMs = useModeScreens(game, { options, players }).endDelayMs ?? END_DELAY_MS;
  const [justEnded] = useState(result === undefined);
  const ended = useDelayedFlag(
    result !== undefined,
    !justEnded || (result && endedEarly(result.outcome)) ? 0 : endDelayMs,
  );
  useEffect(() => {
    if (ended) tipSetOf(game, { options, players }).markSeen();
  }, [ended, game, options, players]);
  return { ended, justEnded, endDelayMs };
}
