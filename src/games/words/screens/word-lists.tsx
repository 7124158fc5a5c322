import "./word-lists.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useText } from "../../../ui/wording.ts";
import { type Options, pointsOf } from "../rules/options.ts";
import type { Turn } from "../rules/turns.ts";
import { tellTally } from "../text/story.ts";

interface WordListsProps {
  readonly options: Options;
  readonly turn: Turn;
  /** The word whose path is shown. */
  readonly lit: string | undefined;
  readonly onPoint: (word: string) => void;
}

/** The words of one turn, newest first, and once it is over the best ones missed. */
export function WordLists({ options, turn: { found, missed }, lit, onPoint }: WordListsProps): ReactNode {
  const t = useText();
  const chips = (words: readonly string[], label: string, className?: string): ReactNode => (
    <ul className={clsx("words-chips", className)} aria-label={label}>
      {words.map((word) => (
        <li key={word}>
          <button
            type="button"
            className={clsx("pill", word === lit && "lit")}
            onPointerMove={() => onPoint(word)}
            onFocus={() => onPoint(word)}
            onClick={() => onPoint(word)}
          >
            <span lang={options.language}>{word}</span> <span className="words-worth">{pointsOf(options, word)}</span>
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div className="words-lists">
      <h3 className="caption">{tellTally(options, found, t)}</h3>
      {found.length > 0 && chips(found.toReversed(), t("recap.found"))}
      {missed && missed.length > 0 && (
        <div className="words-missed">
          <h3 className="caption">{t("recap.missed")}</h3>
          {chips(missed, t("recap.missed"), "missed")}
        </div>
      )}
    </div>
  );
}
