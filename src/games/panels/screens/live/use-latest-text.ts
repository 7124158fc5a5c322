import { useCallback, useEffect, useRef } from "react";
import type { Translate } from "../../../../kernel/translate.ts";
import { useText } from "../../../../ui/locale.ts";

/** Returns a translator that never changes, and follows the language. It is for the game loop, which outlives a render. */
export function useLatestText(): Translate {
  const t = useText();
  const latest = useRef(t);
  useEffect(() => {
    latest.current = t;
  }, [t]);
  return useCallback<Translate>((key, values) => latest.current(key, values), []);
}
