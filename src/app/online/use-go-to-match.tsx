// Waits for a request that creates or finds an online match, and then navigates to the match or reports the refusal.

import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation } from "../../protocol/responses.ts";
import { useText } from "../../ui/locale.ts";
import { useDelayedFlag } from "../../ui/use-delayed-flag.ts";
import { useIsMounted } from "../../ui/use-is-mounted.ts";
import { ADDRESS } from "../shell/addresses.ts";

const SLOW_MS = 3000;

interface GoToMatch {
  readonly busy: boolean;
  readonly refusal: Refusal | undefined;
  goToMatch(request: Promise<Result<Invitation, Refusal>>): Promise<void>;
}

/** `refusal` is "server-busy" while a request is slow. */
export function useGoToMatch(): GoToMatch {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const mounted = useIsMounted();
  const slow = useDelayedFlag(busy, SLOW_MS);
  return {
    busy,
    refusal: slow ? { code: "server-busy" } : refusal,
    async goToMatch(request) {
      setBusy(true);
      const reply = await request;
      // Under a rate limit the reply can take a minute, and the player may have left the page by then.
      if (!mounted.current) return;
      setBusy(false);
      setRefusal(reply.ok ? undefined : reply.error);
      if (reply.ok) navigate(ADDRESS.online(reply.value.game, reply.value.id));
    },
  };
}

export function RefusalMessage({ refusal }: { readonly refusal: Refusal | undefined }): ReactNode {
  const t = useText();
  return (
    refusal && (
      <p role="alert" className="tone-bad">
        <b>{formatRefusal(refusal, t)}</b>
      </p>
    )
  );
}
