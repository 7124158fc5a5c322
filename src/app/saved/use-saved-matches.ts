import { useCallback, useEffect, useState } from "react";
import { useSource } from "../../ui/store.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { type Listing, listMatches, matchesRevision, type Selection } from "./storage/matches.ts";
import { needsCorrection } from "./storage/summary.ts";

const tried = new Set<string>();

/** Corrects the results that need it, each once for a page. The code that replays them is loaded only then. */
function correctOnce({ matches }: Listing): void {
  const ids = matches.flatMap((match) => (needsCorrection(match) && !tried.has(match.id) ? [match.id] : []));
  for (const id of ids) tried.add(id);
  if (ids.length === 0) return;
  import("./storage/correct-results.ts").then(({ correctResults }) => correctResults(ids)).catch(() => undefined);
}

/** The saved matches, read again when they change here, and on coming back from another tab. */
export function useListing(which?: Selection): Listing | undefined {
  const revision = useSource(matchesRevision);
  const [visits, setVisits] = useState(0);
  useEffect(() => {
    const count = (): void => setVisits((before) => before + 1);
    addEventListener("focus", count);
    return () => removeEventListener("focus", count);
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: either change makes the listing stale
  const listing = useLoaded(useCallback(() => listMatches(which), [which, revision, visits]));
  useEffect(() => {
    if (listing) correctOnce(listing);
  }, [listing]);
  return listing;
}
