// The pages of a printed sheet on which one plays: the boards, with lines to write on.

import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import { MIN_LETTERS } from "../../rules/options.ts";
import { rowsOf } from "../../rules/tray.ts";
import { type BoardLayout, boardLayout, paginate, WIDTH } from "./page-layout.ts";
import { countAnswers, type RichBoard } from "./rich-boards.ts";
import type { Sheet } from "./sheet.ts";
import { TrayOutline } from "./tray-outline.tsx";

interface BoardProps {
  readonly board: RichBoard;
  readonly number: number;
  readonly layout: BoardLayout;
}

function Board({ board, number, layout }: BoardProps): ReactNode {
  const t = useText();
  const rows = rowsOf(board.tray).map((row) => row.join(" "));
  return (
    <div className="words-sheet-board">
      <div className="words-sheet-heading">
        <h3>{t("sheet.board", { number })}</h3>
        <p>{t("sheet.hides", { count: countAnswers(board), longest: board.answers[0]?.length ?? 0 })}</p>
        <p className="words-sheet-blank">{t("sheet.found")}</p>
      </div>
      <svg viewBox={`0 0 ${WIDTH} ${layout.height}`} role="img" aria-label={rows.join(", ")}>
        <TrayOutline tray={board.tray} side={layout.traySide} />
        <path className="words-sheet-lines" d={layout.lines} />
      </svg>
    </div>
  );
}

interface BoardPagesProps {
  readonly sheet: Sheet;
  readonly boards: readonly RichBoard[];
}

/** Every page has the title, a name and the rules, so that each can be handed out alone. */
export function BoardPages({ sheet, boards }: BoardPagesProps): ReactNode {
  const t = useText();
  return paginate(boards.length).map((indexes) => (
    <div key={indexes[0]} className="words-sheet-page">
      <div className="words-sheet-heading">
        <h2>{t("name")}</h2>
        <small>{t("sheet.seed", { seed: sheet.seed })}</small>
        <p className="words-sheet-blank long">{t("sheet.name")}</p>
      </div>
      <p>
        {t("sheet.rules", { words: t(`play.words.${sheet.language}`), min: MIN_LETTERS })}{" "}
        {t(`sheet.letterRule.${sheet.language}`)}
      </p>
      {boards.map(
        (board, index) =>
          indexes.includes(index) && (
            <Board key={board.tray.join("")} board={board} number={index + 1} layout={boardLayout(indexes.length)} />
          ),
      )}
    </div>
  ));
}
