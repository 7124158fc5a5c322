// The line above a board that tells the player what to do next, or why their move was refused.

import "./prompt.css";
import { type ReactNode, useEffect, useRef } from "react";
import type { Refusal } from "../kernel/game.ts";
import { formatRefusal } from "../kernel/language.ts";
import { useText } from "./locale.ts";
import { COMMON_SOUNDS } from "./sound/common-sounds.ts";
import { playSound } from "./sound/play-sound.ts";
import { useFocusFallback } from "./use-focus-fallback.ts";
import { useTemporaryValue } from "./use-temporary-value.ts";

const REFUSAL_MS = 3000;

/**
 * Holds the last refusal for a few seconds. `refuse` takes the result of `client.send`; undefined clears the refusal.
 */
export function useRefusal(): readonly [refusal: Refusal | undefined, refuse: (refusal: Refusal | undefined) => void] {
  const [refusal, setRefusal] = useTemporaryValue<Refusal>(REFUSAL_MS);
  useEffect(() => {
    if (refusal) playSound(COMMON_SOUNDS.refuse);
  }, [refusal]);
  return [refusal, setRefusal];
}

interface PromptProps {
  readonly text: string;
  /** Replaces the text while it is set. */
  readonly refusal?: Refusal;
  /** False for a game that moves the focus by itself. */
  readonly takesLostFocus?: boolean;
  /** Content for the right end of the line, such as the turn number. */
  readonly children?: ReactNode;
}

/**
 * The prompt takes the focus when the focused control is removed. If the board took it, one Enter too many would play a
 * move.
 */
export function Prompt({ text, refusal, takesLostFocus = true, children }: PromptProps): ReactNode {
  const t = useText();
  const heading = useRef<HTMLHeadingElement>(null);
  useFocusFallback(heading, takesLostFocus);
  return (
    <div className="prompt">
      <h2 ref={heading} tabIndex={-1} aria-live="polite">
        {refusal ? (
          <span key={JSON.stringify(refusal)} className="prompt-refusal">
            {formatRefusal(refusal, t)}
          </span>
        ) : (
          text
        )}
      </h2>
      {children}
    </div>
  );
}
