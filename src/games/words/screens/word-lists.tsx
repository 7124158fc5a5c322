// The lists of the words that each player found in a round of Hidden Words, and of the best words missed.

import "./word-lists.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useText } from "../../../ui/locale.ts";
import { isDuelInTurns, type Options, pointsOf } from "../rules/options.ts";
import { scoringWordsOf, type Turn } from "../rules/state.ts";
import { formatWordsAndPoints } from "../text/narrator.ts";
import { isLongWord } from "./long-word.ts";
import { WordChip } from "./word-chip.tsx";

export interface HighlightProps {
  readonly options: Options;
  /** The word whose path is shown. */
  readonly highlightedWord: string | undefined;
  /** Whether a word can be opened for its meaning. The default is true. */
  readonly opens?: boolean;
  readonly onPoint: (word: string) => void;
}

interface ChipsProps extends HighlightProps {
  readonly words: readonly string[];
  readonly label: string;
  readonly cancelled?: readonly string[];
  readonly className?: string;
}

function Chips({
  options,
  highlightedWord,
  opens,
  onPoint,
  words,
  label,
  cancelled,
  className,
}: ChipsProps): ReactNode {
  const t = useText();
  if (words.length === 0) return null;
  return (
    <ul className={clsx("words-chips", className)} aria-label={label}>
      {words.map((word) => {
        const struck = cancelled?.includes(word);
        return (
          <WordChip
            key={word}
            word={word}
            language={options.language}
            highlighted={word === highlightedWord}
            opens={opens}
            className={struck ? "struck" : clsx(isLongWord(word) && "long")}
            title={struck ? t("recap.cancelled") : undefined}
            onPoint={() => onPoint(word)}
          >
            <span lang={options.language}>{word}</span>{" "}
            <span className="words-points">{struck ? 0 : pointsOf(options, word)}</span>
          </WordChip>
        );
      })}
    </ul>
  );
}

export function Missed({
  turn,
  title,
  ...highlightProps
}: HighlightProps & { readonly turn?: Turn; readonly title: string }): ReactNode {
  if (!turn?.missed?.length) return null;
  return (
    <div className="words-missed">
      <h3 className="caption">{title}</h3>
      <Chips {...highlightProps} words={turn.missed} label={title} className="missed" />
    </div>
  );
}

interface WordListsProps extends HighlightProps {
  /** The turns to show, all on one tray. */
  readonly round: readonly Turn[];
  readonly names: readonly string[];
  /** The seat whose words come first. */
  readonly reader: number | undefined;
  /** Leaves out the count of words and points, where it is already shown. */
  readonly untitled?: boolean;
}

/** The words of a round, newest first, and once it is over the best ones that the reader missed. */
export function WordLists({ round, names, reader, untitled, ...highlightProps }: WordListsProps): ReactNode {
  const t = useText();
  const turns = round.toSorted((a, b) => Number(b.seat === reader) - Number(a.seat === reader));
  // In a duel in turns, a list that stands alone may be another player's.
  const isNamed = ({ seat }: Turn): boolean =>
    turns.length > 1 || (isDuelInTurns(highlightProps.options) && seat !== reader);
  return (
    <div className="words-lists">
      <div>
        {turns.map((turn) => (
          <div key={turn.seat}>
            <h3 className="caption" hidden={untitled}>
              {isNamed(turn) && `${names[turn.seat]} · `}
              {formatWordsAndPoints(highlightProps.options, scoringWordsOf(turn), t)}
            </h3>
            <Chips
              {...highlightProps}
              words={turn.found.toReversed()}
              cancelled={turn.cancelled}
              label={t("recap.found")}
            />
          </div>
        ))}
      </div>
      <Missed {...highlightProps} turn={turns[0]} title={t("recap.missed")} />
    </div>
  );
}
