// The player's online matches, which every page polls from the server.

import { findGame } from "../../catalog/games.ts";
import type { MyMatch } from "../../protocol/responses.ts";
import { queryClient, useQuery } from "../../ui/query.ts";
import { useStore } from "../../ui/store.ts";
import { existingToken, identity } from "./identity.ts";
import { api, refreshServerInfo, useServer } from "./server.ts";

const QUERY_KEY = "my-online-matches";
const REFRESH_MS = { visible: 10_000, hidden: 30_000 };
const NO_MATCHES: readonly MyMatch[] = [];

async function fetchMyMatches(): Promise<readonly MyMatch[]> {
  const token = existingToken();
  if (!token) return NO_MATCHES;
  const reply = await api.mine(token);
  if (reply.ok) return reply.value.filter(({ game }) => findGame(game));
  if (reply.error.code === "access-code-needed") void refreshServerInfo();
  throw new Error(reply.error.code);
}

/** Only the caller with `poll` keeps the list fresh. The others share it. */
export function useMyMatches({ poll = false } = {}): readonly MyMatch[] {
  const { hasToken, version } = useStore(identity);
  const isOnline = useServer()?.online === true;
  const { data } = useQuery({
    queryKey: [QUERY_KEY, version],
    queryFn: fetchMyMatches,
    enabled: hasToken && isOnline,
    refetchInterval: () => poll && REFRESH_MS[document.visibilityState],
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: poll,
    // After an error, the last list stays until the next refresh.
    throwOnError: false,
  });
  return data ?? NO_MATCHES;
}

/** A match with days per move may end while its player is away, so it stays on their list until they open it. */
export function hasUnseenResult({ status, days, collectedElsewhere }: MyMatch): boolean {
  return status === "over" && days !== undefined && !collectedElsewhere;
}

export function refreshMyMatches(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: [QUERY_KEY] });
}

/** Passes on what an open match has just learned from its socket. A change of turn needs no request. */
export function updateMyMatch({ id, status, yourTurn }: Pick<MyMatch, "id" | "status" | "yourTurn">): void {
  const key = [QUERY_KEY, identity.get().version];
  const matches = queryClient.getQueryData<readonly MyMatch[]>(key) ?? NO_MATCHES;
  if (status === "playing" && matches.some((match) => match.id === id && match.status === status))
    queryClient.setQueryData(
      key,
      matches.map((match) => (match.id === id ? { ...match, yourTurn } : match)),
    );
  else void refreshMyMatches();
}
