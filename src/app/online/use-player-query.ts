// Loads what the server holds for this browser's player, such as their rivals or their devices.

import type { UseQueryResult } from "@tanstack/react-query";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { RouteResponse } from "../../protocol/routes.ts";
import { useQuery } from "../../ui/query.ts";
import { useStore } from "../../ui/store.ts";
import { identity, ownToken } from "./identity.ts";
import { api } from "./server.ts";

type PlayerRoute = `POST /api/me/${"rivals" | "ratings" | "devices" | "events"}`;

/** A browser that has never played online asks nothing, and its query has no data. */
export function usePlayerQuery<Name extends PlayerRoute>(
  route: Name,
  refetchInterval?: number,
): UseQueryResult<Result<RouteResponse<Name>, Refusal>> {
  const { hasToken, version } = useStore(identity);
  return useQuery({
    queryKey: [route, version],
    // TypeScript cannot tell that all these routes take the same body.
    queryFn: () =>
      api.request<PlayerRoute>(route, { body: { token: ownToken() } }) as Promise<Result<RouteResponse<Name>, Refusal>>,
    enabled: hasToken,
    refetchOnWindowFocus: true,
    refetchInterval,
  });
}

/** The list that a query has brought, or an empty one while it loads or if it was refused. */
export function itemsOf<Item>({ data }: { readonly data?: Result<readonly Item[], Refusal> }): readonly Item[] {
  return data?.ok ? data.value : [];
}
