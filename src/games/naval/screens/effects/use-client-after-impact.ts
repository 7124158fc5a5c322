import { useEffect, useState } from "react";
import { prefersReducedMotion } from "../../../../ui/effects/animate.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import type { Naval } from "../../rules/index.ts";
import { landingTime } from "./timing.ts";

/**
 * Returns the match as it was before a shot, for as long as the shot is in the air, so that the history and the
 * opponent's face do not give its result away.
 */
export function useClientAfterImpact(client: MatchClient<Naval>): MatchClient<Naval> {
  const [shown, setShown] = useState(client);
  const isNextMove =
    client.jumps === shown.jumps && client.viewer === shown.viewer && client.log.length === shown.log.length + 1;
  const inFlight =
    isNextMove && !prefersReducedMotion()
      ? client.log.at(-1)?.events.find((event) => event.type === "attack")
      : undefined;
  if (!inFlight && shown !== client) setShown(client);
  useEffect(() => {
    if (!inFlight) return undefined;
    const timer = setTimeout(() => setShown(client), landingTime(inFlight));
    return () => clearTimeout(timer);
  }, [inFlight, client]);
  return shown;
}
