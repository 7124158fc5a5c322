// The page of SameGame's lesson, a tutorial that teaches swaps, combos, chains and garbage blocks on four small boards.

import "../playfield.css";
import "./lesson.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { preferences, setPreferences } from "../../../../ui/preferences.ts";
import { COLUMNS, ROWS, rowAt } from "../../rules/engine/cell.ts";
import { KeyCard } from "../key-card.tsx";
import { Playfield } from "../playfield.tsx";
import { Scene } from "../scenery/scene.tsx";
import { LESSON_TAKEN_KEY, LessonAttempt, STEPS } from "./lesson-steps.ts";
import { useLessonAttempt } from "./use-lesson-attempt.ts";

const startStep = (index: number): { index: number; attempt: LessonAttempt } => ({
  index,
  attempt: new LessonAttempt(must(STEPS[index])),
});

function Pointer({ cell }: { readonly cell: number }): ReactNode {
  const place = { left: `${((cell % COLUMNS) / COLUMNS) * 100}%`, bottom: `${(rowAt(cell) / ROWS) * 100}%` };
  return (
    <svg className="panels-pointer" style={place} viewBox="0 0 200 100" aria-hidden="true">
      <rect x="3" y="3" width="194" height="94" rx="18" />
      <path d="M72 50l18-17v11h20V33l18 17-18 17V56H90v11z" />
    </svg>
  );
}

export default function Lesson(): ReactNode {
  const t = useText();
  const [{ index, attempt }, setCurrent] = useState(() => startStep(0));
  const { live, status } = useLessonAttempt(attempt);
  const [skipped, setSkipped] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a button that kept the focus would take the keys that swap
  useEffect(() => title.current?.focus(), [attempt]);
  const { id, solution } = must(STEPS[index]);
  const isLast = index === STEPS.length - 1;
  const advance = (): void => {
    const allDone = !skipped && status === "done";
    setSkipped(!allDone);
    if (isLast) {
      if (preferences.get()[LESSON_TAKEN_KEY] !== true) setPreferences({ [LESSON_TAKEN_KEY]: allDone || "skipped" });
      location.hash = "/panels/story";
    } else setCurrent(startStep(index + 1));
  };
  const place = { row: rowAt(solution) + 1, left: (solution % COLUMNS) + 1, right: (solution % COLUMNS) + 2 };
  return (
    <div className="panels-lesson">
      <Scene rival="pip" />
      <div className="panels-lesson-playfield">
        <Playfield live={live} seat={0} mine label={t("lesson.board", place)} className="">
          {status === "ready" && <Pointer cell={solution} />}
        </Playfield>
      </div>
      <section className="card stack">
        <div className="spread">
          <h2 ref={title} tabIndex={-1}>
            {t(`lesson.${id}.title`)}
          </h2>
          <span className="pill">{t("lesson.step", { step: index + 1, steps: STEPS.length })}</span>
        </div>
        <p>{t(`lesson.${id}.task`)}</p>
        <p role="status" className={clsx("panels-lesson-status", status)}>
          {t(status === "done" ? `lesson.${id}.done` : `lesson.${status}`)}
        </p>
        <KeyCard />
        <div className="row">
          <Button primary={status === "missed"} onClick={() => setCurrent(startStep(index))}>
            {t("lesson.retry")}
          </Button>
          <Button primary={status === "done"} {...(status === "done" && { hotkey: "N" })} onClick={advance}>
            {status === "done" ? t(isLast ? "campaign.toMap" : "lesson.next") : t("lesson.skip")}
          </Button>
        </div>
      </section>
    </div>
  );
}
