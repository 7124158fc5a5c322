// One word in a list of Hidden Words, as a button that shows its path on the dice and opens its meaning.

import { clsx } from "clsx";
import { type ReactNode, useRef, useState } from "react";
import type { Dictionary } from "../../../kernel/dictionary.ts";
import { MeaningDialog } from "./meaning/meaning-dialog.tsx";

interface WordChipProps {
  readonly word: string;
  readonly language: Dictionary;
  /** Whether the word's path is shown on the dice. */
  readonly highlighted: boolean;
  /**
   * Whether pressing opens the meaning. It is false while the player's clock runs, since a dialog would stop their
   * play.
   */
  readonly opens?: boolean;
  readonly className?: string;
  readonly title?: string;
  readonly onPoint: () => void;
  readonly children: ReactNode;
}

/** Pointing at the chip shows the word's path, and pressing it opens the meaning. By touch, those are two taps. */
export function WordChip({
  word,
  language,
  highlighted,
  opens = true,
  className,
  title,
  onPoint,
  children,
}: WordChipProps): ReactNode {
  const [open, setOpen] = useState(false);
  const isFirstTap = useRef(false);
  return (
    <li>
      <button
        type="button"
        className={clsx("pill", className, highlighted && "highlighted", opens && "opens")}
        title={title}
        aria-haspopup={opens ? "dialog" : undefined}
        onPointerDown={({ pointerType }) => {
          isFirstTap.current = pointerType !== "mouse" && !highlighted;
        }}
        onPointerMove={({ pointerType }) => pointerType === "mouse" && !highlighted && onPoint()}
        onFocus={onPoint}
        onClick={() => {
          onPoint();
          setOpen(opens && !isFirstTap.current);
          isFirstTap.current = false;
        }}
      >
        {children}
      </button>
      {open && opens && <MeaningDialog word={word} language={language} onClose={() => setOpen(false)} />}
    </li>
  );
}
