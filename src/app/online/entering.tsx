import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-hash-location";
import type { Refusal } from "../../kernel/game.ts";
import { wordRefusal } from "../../kernel/language.ts";
import type { Result } from "../../kernel/result.ts";
import type { Invitation } from "../../protocol/requests.ts";
import { useText } from "../../ui/wording.ts";
import { ADDRESS } from "../addresses.ts";

interface Entering {
  readonly busy: boolean;
  readonly refusal: Refusal | undefined;
  enter(asked: Promise<Result<Invitation, Refusal>>): Promise<void>;
}

/** Goes to the match that the server names, or tells why it names none. */
export function useEntering(): Entering {
  const [busy, setBusy] = useState(false);
  const [refusal, refuse] = useState<Refusal>();
  return {
    busy,
    refusal,
    async enter(asked) {
      setBusy(true);
      const answer = await asked;
      setBusy(false);
      refuse(answer.ok ? undefined : answer.error);
      if (answer.ok) navigate(ADDRESS.online(answer.value.game, answer.value.id));
    },
  };
}

export function Refused({ refusal }: { readonly refusal: Refusal | undefined }): ReactNode {
  const t = useText();
  return (
    refusal && (
      <p role="alert" className="tone-bad">
        <b>{wordRefusal(refusal, t)}</b>
      </p>
    )
  );
}
