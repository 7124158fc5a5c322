// The client of this site's server, and the hook that says whether there is a server at all. A static host has none.

import { Api } from "../../protocol/api.ts";
import type { ServerInfo } from "../../protocol/responses.ts";
import { queryClient, useQuery } from "../../ui/query.ts";

const QUERY_KEY = ["server-info"];
const RETRY_MS = 2000;
const NO_SERVER: ServerInfo = { online: false };

export const api = new Api(location.href);

/** Reads `server.json`. A static host answers that it has no server; a server that is down is "unreachable". */
async function fetchServerInfo(): Promise<ServerInfo | "unreachable"> {
  if (!navigator.onLine) return NO_SERVER;
  const info = await api.info();
  if (info.ok && info.value?.locked) return { online: false, locked: true };
  return info.ok && typeof info.value?.online === "boolean" ? info.value : "unreachable";
}

export function refreshServerInfo(): Promise<void> {
  return queryClient.refetchQueries({ queryKey: QUERY_KEY });
}

for (const type of ["online", "offline"]) addEventListener(type, () => void refreshServerInfo());

/** Whether this site has a server that can be reached, or undefined until that is known. A locked one is not `online`. */
export function useServer(): ServerInfo | undefined {
  const { data } = useQuery({
    queryKey: QUERY_KEY,
    queryFn: fetchServerInfo,
    gcTime: Number.POSITIVE_INFINITY,
    refetchOnMount: ({ state }) => state.data === "unreachable",
    refetchInterval: ({ state }) => state.data === "unreachable" && RETRY_MS,
    refetchOnWindowFocus: ({ state }) => state.data === "unreachable" || !state.data?.online,
  });
  return data === "unreachable" ? NO_SERVER : data;
}
