// The page of a lesson: the game's world and a prepared board, beside a card that says what to do at each step.

import "./lesson-page.css";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import * as v from "valibot";
import { navigate } from "wouter/use-hash-location";
import type { Manifest } from "../../games/manifest.ts";
import { must } from "../../kernel/result.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import type { StepStatus } from "../../ui/lesson.ts";
import { type LessonStatus, setLessonStatus } from "../../ui/lesson-status.ts";
import { useLocale } from "../../ui/locale.ts";
import { useProgress } from "../ladder/use-ladder.ts";
import { MatchPage } from "../match/match-page.tsx";
import { tipSetOf } from "../match/tip-set.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { useHistoryState } from "../shell/use-history-state.ts";
import { ScriptedBoard } from "./scripted-board.tsx";

interface LessonPageProps {
  readonly game: Manifest;
  readonly id: string;
}

/** Returns where a lesson leads: to the ladder's next step, unless the lesson is for a step that is not open yet. */
function useAddressAfter({ game, id }: LessonPageProps): string {
  const index = useLazyModule(game.ladder).steps.findIndex(({ lesson }) => lesson === id);
  const reached = useProgress(game)?.reached ?? 0;
  return index <= reached ? ADDRESS.nextStep(game.id) : ADDRESS.game(game.id);
}

export default function LessonPage({ game, id }: LessonPageProps): ReactNode {
  const { t, language } = useLocale();
  const makeLesson = useLazyModule(must(game.lessons[id]));
  const rules = useLazyModule(game.rules);
  const screens = useLazyModule(game.screens);
  const lesson = useMemo(() => makeLesson(language), [makeLesson, language]);
  const { steps, setup } = lesson;
  const settings = useMemo(() => ({ ...setup, options: v.parse(rules.options, setup.options) }), [rules, setup]);
  const [step, setStep] = useHistoryState("step", [0, ...steps.keys()]);
  const [status, setStatus] = useState<StepStatus>("ready");
  const [attempt, setAttempt] = useState(0);
  const addressAfter = useAddressAfter({ game, id });
  const text = useRef<HTMLParagraphElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the button that had the focus has gone, and would take the keys that play
  useEffect(() => text.current?.focus(), [step, attempt]);

  const isLast = step === steps.length - 1;
  const leave = (outcome: LessonStatus): void => {
    setLessonStatus(game.id, id, outcome);
    if (outcome === "taken") tipSetOf(game, settings).markSeen();
    navigate(addressAfter, { replace: true });
  };
  const next = (): void => {
    setStatus("ready");
    if (isLast) leave("taken");
    else setStep(step + 1);
  };
  const retry = (): void => {
    setStatus("ready");
    setAttempt(attempt + 1);
  };
  const lastLabel = addressAfter === ADDRESS.nextStep(game.id) ? "nav.play" : "lesson.finish";
  const stepKey = `lessons.${id}.steps.${steps[step]?.id}`;
  return (
    <MatchPage
      fixed
      playing
      screens={screens}
      match={settings}
      title={t("lesson.title")}
      subtitle={t("lesson.progress", { step: step + 1, steps: steps.length })}
      actions={
        <Button className="lesson-skip" onClick={() => leave("skipped")}>
          {t("lesson.skip")}
        </Button>
      }
    >
      <div className="lesson">
        <section className={clsx("lesson-card", status)} aria-label={t("lesson.title")}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <p ref={text} tabIndex={0} role="status">
            {status === "missed" || status === "loading"
              ? t(`lesson.${status}`)
              : t(uncheckedKey(`${stepKey}.${status === "done" ? "done" : "task"}`))}
          </p>
          {status === "missed" && (
            <Button primary onClick={retry}>
              {t("lesson.retry")}
            </Button>
          )}
          {status === "done" && (
            <Button primary autoFocus onClick={next}>
              {t(isLast ? lastLabel : "lesson.next")}
            </Button>
          )}
        </section>
        <div className="stage">
          <div className="stage-board">
            {"Board" in lesson ? (
              <lesson.Board key={`${step}/${attempt}`} step={step} onStatus={setStatus} />
            ) : (
              <ScriptedBoard key={language} game={game} lesson={lesson} step={step} onStatus={setStatus} />
            )}
          </div>
        </div>
      </div>
    </MatchPage>
  );
}
