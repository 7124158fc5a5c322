// The dialog that opens a step of a ladder: what it brings in, and what each star asks for.

import { type ReactNode, useEffect, useRef } from "react";
import { formatStep } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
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
  const { name, about, goals } = formatStep(step, t);
  return (
    <Dialog ref={dialog} title={t("ladder.stepNamed", { step: index + 1, name })} onClose={onClose}>
      <p>{about}</p>
      <StarGoals goals={goals} earned={earned} />
      <Button ref={start} primary className="large" onClick={() => dialog.current?.close()}>
        {t("ladder.start")}
      </Button>
    </Dialog>
  );
}
