// The dialog that opens a step of a ladder: what it brings in, and what each star asks for.

import { type ReactNode, useEffect, useRef } from "react";
import { formatGoal } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useText } from "../../ui/locale.ts";
import { StarGoals } from "../../ui/stars.tsx";
import { type MatchStep, useProgress } from "./use-ladder.ts";

interface StepIntroProps {
  readonly game: Manifest;
  readonly matchStep: MatchStep;
  readonly onClose: () => void;
}

export function StepIntro({ game, matchStep: { step, index }, onClose }: StepIntroProps): ReactNode {
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const start = useRef<HTMLButtonElement>(null);
  const earned = useProgress(game)?.stars[index] ?? 0;
  // This runs after the dialog has opened, which would otherwise leave the focus on its close button.
  useEffect(() => start.current?.focus({ preventScroll: true }), []);
  const name = t(uncheckedKey(`steps.${step.id}.name`));
  return (
    <Dialog ref={dialog} title={t("ladder.stepNamed", { step: index + 1, name })} onClose={onClose}>
      <p>{t(uncheckedKey(`steps.${step.id}.about`))}</p>
      <StarGoals goals={step.goals.map((goal) => formatGoal(goal, t))} earned={earned} />
      <Button ref={start} primary className="large" onClick={() => dialog.current?.close()}>
        {t("ladder.start")}
      </Button>
    </Dialog>
  );
}
