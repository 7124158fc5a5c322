import { useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { endedEarly } from "../../kernel/outcome.ts";
import type { MatchClientState } from "../../ui/match-client.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useModeScreens } from "./match-mode.ts";
import { tipSetOf } from "./tips.tsx";

/** Long enough to see what the last move did. */
const LINGER_MS = 1400;

interface Ending {
  /** It is time for the end screen. */
  readonly ended: boolean;
  /** It was not over when the page opened. */
  readonly fresh: boolean;
  readonly linger: number;
}

export function useEnding(game: Manifest, { result, options, players }: MatchClientState): Ending {
  const linger = useModeScreens(game, { options, players }).endDelayMs ?? LINGER_MS;
  const [fresh] = useState(result === undefined);
  const ended = useDelayedFlag(result !== undefined, !fresh || (result && endedEarly(result.outcome)) ? 0 : linger);
  useEffect(() => {
    if (ended) tipSetOf(game, { options, players }).markSeen();
  }, [ended, game, options, players]);
  return { ended, fresh, linger };
}
