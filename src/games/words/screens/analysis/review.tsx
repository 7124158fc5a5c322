// The review of a Hidden Words match: each board with all its words, and how many of them the player found.

import { type ReactNode, useMemo, useState } from "react";
import type { Dictionary } from "../../../../kernel/dictionary.ts";
import { must } from "../../../../kernel/result.ts";
import { useText } from "../../../../ui/locale.ts";
import { ReviewFrame, ReviewNotice } from "../../../../ui/review.tsx";
import type { ReviewProps } from "../../../../ui/screens.ts";
import type { Words } from "../../rules/index.ts";
import { boardsOf, type PlayedBoard } from "../../rules/state.ts";
import { type Answers, pointsIn } from "./answers.ts";
import { useAnswers } from "./use-answers.ts";
import { useTrayExplorer } from "./use-tray-explorer.tsx";

interface BoardsProps {
  readonly boards: readonly PlayedBoard[];
  readonly solved: readonly Answers[];
  readonly language: Dictionary;
}

function Boards({ boards, solved, language }: BoardsProps): ReactNode {
  const t = useText();
  const [at, go] = useState(0);
  const { answers } = must(solved[at]);
  const { board, remark, words } = useTrayExplorer(must(boards[at]).tray, must(solved[at]), language);
  const found = answers.filter((answer) => answer.found);
  const common = answers.filter(({ rare }) => !rare);
  return (
    <ReviewFrame
      stats={[
        {
          label: t("analysis.share"),
          value: t("analysis.percent", {
            percent: Math.round((100 * pointsIn(found)) / Math.max(1, pointsIn(answers))),
          }),
          about: t("analysis.shareAbout", { found: pointsIn(found), all: pointsIn(answers) }),
        },
        { label: t("analysis.words"), value: `${found.length} / ${answers.length}` },
        { label: t("analysis.common"), value: `${common.filter((answer) => answer.found).length} / ${common.length}` },
      ]}
      board={board}
      remark={remark}
      steps={
        boards.length > 1
          ? { count: boards.length, at, go, label: t("analysis.board", { board: at + 1, boards: boards.length }) }
          : undefined
      }
    >
      {words}
    </ReviewFrame>
  );
}

export function Review({ client: { view, options }, seat }: ReviewProps<Words>): ReactNode {
  const t = useText();
  const boards = useMemo(() => boardsOf(view, seat), [view, seat]);
  const solved = useAnswers(options, boards);
  if (boards.length === 0) return <ReviewNotice text={t("analysis.noBoard")} />;
  if (solved === "no-list") return <ReviewNotice text={t("analysis.noList")} />;
  return solved ? <Boards boards={boards} solved={solved} language={options.language} /> : <ReviewNotice />;
}
