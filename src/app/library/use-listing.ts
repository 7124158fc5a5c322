import { useCallback, useEffect, useState } from "react";
import { useSource } from "../../ui/store.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { type Listing, listMatches, matchesRevision, type Selection } from "../storage/matches.ts";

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
  return useLoaded(useCallback(() => listMatches(which), [which, revision, visits]));
}
