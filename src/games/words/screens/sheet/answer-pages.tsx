// The answers of a printed sheet: each board's common words, by length.

import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import { countAnswers, type RichBoard } from "./rich-boards.ts";
import type { Sheet } from "./sheet.ts";
import { TrayOutline } from "./tray-outline.tsx";

interface AnswerPagesProps {
  readonly sheet: Sheet;
  readonly boards: readonly RichBoard[];
}

/** The answers are one block, which the browser breaks into pages between boards. */
export function AnswerPages({ sheet, boards }: AnswerPagesProps): ReactNode {
  const t = useText();
  return (
    <div className="words-sheet-page">
      <div className="words-sheet-heading">
        <h2>{t("sheet.answers")}</h2>
        <small>
          {t("name")} · {t("sheet.seed", { seed: sheet.seed })}
        </small>
      </div>
      <p>{t("sheet.answersAbout")}</p>
      {boards.map((board, index) => (
        <div key={board.tray.join("")} className="words-sheet-answers">
          <div>
            <h3>{t("sheet.board", { number: index + 1 })}</h3>
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <TrayOutline tray={board.tray} side={100} />
            </svg>
            <p>{t("count.words", { count: countAnswers(board) })}</p>
          </div>
          <dl>
            {board.answers.map(({ length, spellings }) => (
              <div key={length}>
                <dt>{t("analysis.letters", { count: length })}</dt>
                <dd lang={sheet.language}>{spellings.join(", ")}</dd>
              </div>
            ))}
          </dl>
        </div>
      ))}
    </div>
  );
}
