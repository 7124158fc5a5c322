// A set of puzzles as a grid of thumbnail buttons, each ticked once it is solved.

import { type ReactNode, useMemo, useState } from "react";
import { formatRefusal } from "../../../../kernel/language.ts";
import { Button } from "../../../../ui/button.tsx";
import { Icon, UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { Puzzle } from "../../rules/puzzles/puzzle.ts";
import { entriesOf, type PuzzleSet, type SetEntry } from "../../rules/puzzles/puzzle-set.ts";
import { nameOf } from "./find-puzzle.ts";
import { Thumbnail } from "./thumbnail.tsx";

/** How many puzzles of a set are drawn at a time. */
export const PAGE_SIZE = 60;

export interface PuzzleActions {
  readonly isSolved: (puzzle: Puzzle) => boolean;
  readonly play: (puzzle: Puzzle) => void;
}

interface TileProps extends PuzzleActions {
  readonly entry: SetEntry;
  readonly title: string;
}

function Tile({ entry: { number, puzzle, warnings }, title, isSolved, play }: TileProps): ReactNode {
  const t = useText();
  if (!puzzle) {
    return (
      <button type="button" disabled aria-label={`${title} ${t("puzzles.unplayable")}`}>
        <span className="panels-unplayable">
          <Icon path={UI_ICONS.close} />
        </span>
        <b>{number}</b>
        <span>{t("puzzles.unplayable")}</span>
      </button>
    );
  }
  return (
    <button type="button" onClick={() => play(puzzle)}>
      <Thumbnail puzzle={puzzle} label={title} />
      <b aria-hidden="true">{number}</b>
      <span>{puzzle.moves > 0 ? t("score.swaps", { count: puzzle.moves }) : t("puzzles.free")}</span>
      {warnings && <span className="tone-warm">{t("puzzles.ignored", { count: warnings.length })}</span>}
      {isSolved(puzzle) && (
        <i role="img" aria-label={t("puzzles.banner.solved")}>
          <Icon path={UI_ICONS.check} />
        </i>
      )}
    </button>
  );
}

/** A set's puzzles as buttons, followed by the errors and warnings from reading their file. */
export function PuzzleGrid({ set, ...actions }: PuzzleActions & { readonly set: PuzzleSet }): ReactNode {
  const t = useText();
  const [limit, setLimit] = useState(PAGE_SIZE);
  const entries = useMemo(() => entriesOf(set), [set]);
  const shown = entries.slice(0, limit);
  const problems = shown.flatMap(({ number, error, warnings = [] }) =>
    error
      ? [{ text: formatRefusal(error, t), tone: "tone-bad" }]
      : warnings.map((warning) => ({
          text: t("puzzles.note", { number, note: formatRefusal(warning, t) }),
          tone: "soft",
        })),
  );
  return (
    <div className="stack panels-puzzle-grid">
      {set.description && <p className="soft">{set.description}</p>}
      <ol>
        {shown.map((entry) => (
          <li key={entry.number}>
            <Tile
              entry={entry}
              title={t("puzzles.title", { set: nameOf(set, t), number: entry.number })}
              {...actions}
            />
          </li>
        ))}
      </ol>
      {problems.map(({ text, tone }, index) => (
        <p key={index} className={tone}>
          {text}
        </p>
      ))}
      {entries.length > PAGE_SIZE && (
        <Button disabled={limit >= entries.length} onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t("puzzles.more")}
        </Button>
      )}
    </div>
  );
}

export function SolvedCount({
  set,
  isSolved,
}: Pick<PuzzleActions, "isSolved"> & { readonly set: PuzzleSet }): ReactNode {
  const t = useText();
  const count = set.puzzles.filter(isSolved).length;
  return <span className="soft panels-solved">{t("puzzles.solved", { count, total: set.puzzles.length })}</span>;
}
