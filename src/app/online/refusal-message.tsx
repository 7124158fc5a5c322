import type { ReactNode } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { useText } from "../../ui/locale.ts";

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
