// The page of Hidden Words that prints a sheet of boards: its options, and a preview of the paper.

import "./sheet-page.css";
import "./printout.css";
import rollingDice from "game-icon:rolling-dices";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { ErrorBoundary } from "../../../../ui/error-boundary.tsx";
import { Stepper } from "../../../../ui/fields.tsx";
import { Icon } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { ExtraPageProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { LanguageChoice, SizeChoice } from "../choices.tsx";
import { AnswerPages } from "./answer-pages.tsx";
import { BoardPages } from "./board-pages.tsx";
import { paginate } from "./page-layout.ts";
import { BOARD_COUNT, randomSheetSeed, type Sheet } from "./sheet.ts";
import { useRichBoards } from "./use-rich-boards.ts";
import { type SheetState, useSheet } from "./use-sheet.ts";

const PRINTER_ICON = "M140 50h232v100H140zM50 180h412v190h-70v-80H120v80H50zm100 140h212v142H150z";

interface EditorProps extends SheetState {
  readonly change: (changes: Partial<Sheet>) => void;
}

function Editor({ sheet, badAddress, change }: EditorProps): ReactNode {
  const t = useText();
  const boards = useRichBoards(sheet);
  return (
    <div className="words-sheet">
      <div className="card stack words-sheet-options">
        <p className="soft">{t("sheet.about")}</p>
        {badAddress && (
          <p className="tone-bad" role="alert">
            {t("sheet.badAddress")}
          </p>
        )}
        <LanguageChoice value={sheet.language} onChange={(language) => change({ language })} />
        <SizeChoice value={sheet.size} onChange={(size) => change({ size })} />
        <Stepper
          label={t("sheet.count")}
          about={t("sheet.pages", { count: paginate(sheet.count).length })}
          value={sheet.count}
          {...BOARD_COUNT}
          onChange={(count) => change({ count })}
        />
        <div className="row">
          <Button icon={rollingDice} onClick={() => change({ seed: randomSheetSeed() })}>
            {t("sheet.others")}
          </Button>
          <Button primary icon={PRINTER_ICON} disabled={!boards} onClick={() => print()}>
            {t("sheet.print")}
          </Button>
        </div>
      </div>
      <section className="printout words-sheet-preview" aria-label={t("sheet.preview")}>
        {boards ? (
          <>
            <BoardPages sheet={sheet} boards={boards} />
            <AnswerPages sheet={sheet} boards={boards} />
          </>
        ) : (
          <div className="words-sheet-page words-sheet-loading" role="status">
            <Icon path={rollingDice} />
            <b>{t("sheet.loading")}</b>
            <progress aria-label={t("sheet.loading")} />
          </div>
        )}
      </section>
    </div>
  );
}

function Failure({ onRetry }: { readonly onRetry: () => void }): ReactNode {
  const t = useText();
  return (
    <div className="card notice-card stack" role="alert">
      <Icon path={rollingDice} />
      <h2>{t("sheet.failed")}</h2>
      <p className="soft">{t("sheet.failedAbout")}</p>
      <Button primary onClick={onRetry}>
        {t("sheet.retry")}
      </Button>
    </div>
  );
}

export default function SheetPage({ lastOptions }: ExtraPageProps<Words>): ReactNode {
  const [state, change] = useSheet(lastOptions);
  const [attempt, setAttempt] = useState(0);
  return (
    <ErrorBoundary key={attempt} fallback={<Failure onRetry={() => setAttempt(attempt + 1)} />}>
      <Editor {...state} change={change} />
    </ErrorBoundary>
  );
}
