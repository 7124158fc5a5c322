import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation } from "../../protocol/requests.ts";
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

/** Goes to the match that the server names, or tells why it names none. */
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
      // At a rate limit the answer can take a minute, by when the player may have gone on to something else.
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
