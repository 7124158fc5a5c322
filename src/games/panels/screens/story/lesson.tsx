import "../well.css";
import "./lesson.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { prefer, preferences } from "../../../../ui/preferences.ts";
import { COLUMNS, ROWS, rowAt } from "../../rules/engine/cell.ts";
import { KeyCard } from "../key-card.tsx";
import { Well } from "../well.tsx";
import { Attempt, LESSON_TAKEN, STEPS } from "./steps.ts";
import { useAttempt } from "./use-attempt.ts";

const tryStep = (index: number): { index: number; attempt: Attempt } => ({
  index,
  attempt: new Attempt(must(STEPS[index])),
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
  const [{ index, attempt }, setTry] = useState(() => tryStep(0));
  const { live, verdict, cheers } = useAttempt(attempt);
  const [skipped, setSkipped] = useState(false);
  const title = useRef<HTMLHeadingElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a button that kept the focus would take the keys that swap
  useEffect(() => title.current?.focus(), [attempt]);
  const { id, solution } = must(STEPS[index]);
  const isLast = index === STEPS.length - 1;
  const goOn = (): void => {
    const allDone = !skipped && verdict === "done";
    setSkipped(!allDone);
    if (isLast) {
      if (preferences.get()[LESSON_TAKEN] !== true) prefer({ [LESSON_TAKEN]: allDone || "skipped" });
      location.hash = "/panels/story";
    } else setTry(tryStep(index + 1));
  };
  const place = { row: rowAt(solution) + 1, left: (solution % COLUMNS) + 1, right: (solution % COLUMNS) + 2 };
  return (
    <div className="panels-lesson">
      <div className="panels-lesson-well">
        <Well live={live} seat={0} mine cheers={cheers} label={t("lesson.board", place)} className="">
          {verdict === "ready" && <Pointer cell={solution} />}
        </Well>
      </div>
      <section className="card stack">
        <div className="spread">
          <h2 ref={title} tabIndex={-1}>
            {t(`lesson.${id}.title`)}
          </h2>
          <span className="pill">{t("lesson.step", { step: index + 1, steps: STEPS.length })}</span>
        </div>
        <p>{t(`lesson.${id}.task`)}</p>
        <p role="status" className={clsx("panels-verdict", verdict)}>
          {t(verdict === "done" ? `lesson.${id}.done` : `lesson.${verdict}`)}
        </p>
        <KeyCard />
        <div className="row">
          <Button primary={verdict === "missed"} onClick={() => setTry(tryStep(index))}>
            {t("lesson.retry")}
          </Button>
          <Button primary={verdict === "done"} {...(verdict === "done" && { hotkey: "N" })} onClick={goOn}>
            {verdict === "done" ? t(isLast ? "tale.toMap" : "lesson.next") : t("lesson.skip")}
          </Button>
        </div>
      </section>
    </div>
  );
}
