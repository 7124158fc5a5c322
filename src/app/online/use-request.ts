// The state of a request that a button sends to the server: whether it is under way, and why it was refused.

import { useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useIsMounted } from "../../ui/use-is-mounted.ts";

const SLOW_MS = 3000;

export interface RequestState {
  readonly busy: boolean;
  /** It is "server-busy" while a request is slow. */
  readonly refusal: Refusal | undefined;
  /** Returns the answer, or undefined if the request was refused or the player has left the page. */
  send<Value>(request: Promise<Result<Value, Refusal>>): Promise<Value | undefined>;
}

export function useRequest(): RequestState {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const mounted = useIsMounted();
  const slow = useDelayedFlag(busy, SLOW_MS);
  return {
    busy,
    refusal: slow ? { code: "server-busy" } : refusal,
    async send(request) {
      setBusy(true);
      const reply = await request;
      // Under a rate limit the reply can take a minute, and the player may have left the page by then.
      if (!mounted.current) return undefined;
      setBusy(false);
      setRefusal(reply.ok ? undefined : reply.error);
      return reply.ok ? reply.value : undefined;
    },
  };
}
