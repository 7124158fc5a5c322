// The hook through which pages list the matches that are saved in this browser.

import { keepPreviousData } from "@tanstack/react-query";
import { queryClient, useQuery } from "../../ui/query.ts";
import { type ListFilter, listMatches, matchesRevision, type SavedMatchList } from "./storage/matches.ts";
import { needsCorrection } from "./storage/summary.ts";

const QUERY_KEY = "saved-matches";

matchesRevision.subscribe(() => void queryClient.invalidateQueries({ queryKey: [QUERY_KEY] }));

const correctionAttempted = new Set<string>();

/** Corrects the stored results that need it, each once per page load. The code that replays them is loaded only then. */
function correctOnce({ matches }: SavedMatchList): void {
  const ids = matches
    .filter((match) => needsCorrection(match) && !correctionAttempted.has(match.id))
    .map(({ id }) => id);
  for (const id of ids) correctionAttempted.add(id);
  if (ids.length === 0) return;
  import("./storage/correct-results.ts").then(({ correctResults }) => correctResults(ids)).catch(() => undefined);
}

/**
 * The saved matches, or undefined until they have been read. They are read again when this tab adds or deletes some,
 * and when the window regains the focus, since another tab may have changed them.
 */
export function useSavedMatches(selection: ListFilter = "all"): SavedMatchList | undefined {
  const { data, isFetchedAfterMount, isPlaceholderData } = useQuery({
    queryKey: [QUERY_KEY, selection],
    async queryFn() {
      const savedList = await listMatches(selection);
      correctOnce(savedList);
      return savedList;
    },
    refetchOnWindowFocus: true,
    placeholderData: keepPreviousData,
  });
  // Pages redirect according to this list, so the one that the previous page left in the cache is not used.
  return isFetchedAfterMount || isPlaceholderData ? data : undefined;
}
