// The type of a route's handler. It gets a request that has been checked, and knows nothing of the HTTP library.

import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { RouteName, RouteRequest, RouteResponse } from "../../protocol/routes.ts";

export interface Caller {
  /** The caller's IP address, for rate limits. */
  readonly address: string;
  /** The request's `Origin` header, which is this site's if it is there. */
  readonly origin: string | undefined;
  /** The server is open to all, or the caller has given its access code. */
  readonly isAdmitted: boolean;
}

export type RouteHandlers = {
  readonly [Name in RouteName]?: (
    request: RouteRequest<Name> & Caller,
  ) => Promise<Result<RouteResponse<Name>, Refusal>>;
};
