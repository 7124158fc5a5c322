// The React hook that runs SameGame's engine for a step of the lesson, which has no match and no referee.

import { useEffect, useMemo, useState } from "react";
import type { StepStatus } from "../../../../ui/lesson.ts";
import { FRAMES_PER_SECOND } from "../../rules/engine/levels.ts";
import { Controls } from "../live/controls.ts";
import { createEffects } from "../live/effects.ts";
import { useKeys } from "../live/use-keys.ts";
import { useLatestText } from "../live/use-latest-text.ts";
import type { PlayfieldSource } from "../playfield.tsx";
import type { LessonAttempt } from "./steps.ts";

const FRAME_MS = 1000 / FRAMES_PER_SECOND;
/** A longer gap between frames, as in a hidden tab, is skipped and not played. */
const MAX_GAP_MS = 100;
const SEATS = [0];

interface LessonState {
  readonly live: PlayfieldSource;
  readonly status: StepStatus;
}

/** Plays an attempt on every animation frame. */
export function useLessonAttempt(attempt: LessonAttempt): LessonState {
  const t = useLatestText();
  const [status, setStatus] = useState(attempt.status);
  const [controls] = useState(() => new Controls());
  const live = useMemo(
    (): PlayfieldSource => ({ controls: [controls], playfields: new Map(), loop: { stackOf: () => attempt.stack } }),
    [attempt, controls],
  );
  useKeys(live.controls, SEATS, true);
  useEffect(() => {
    const listener = createEffects({
      canvas: () => live.playfields.get(0)?.canvas,
      stack: () => attempt.stack,
      t,
      mine: true,
      showsPoints: true,
    });
    let played = 0;
    let request = requestAnimationFrame(function onFrame(time) {
      request = requestAnimationFrame(onFrame);
      for (played = Math.max(played, time - MAX_GAP_MS); played < time; played += FRAME_MS) {
        attempt.play(controls.read(attempt.stack), listener);
      }
      live.playfields.get(0)?.draw(attempt.stack);
      setStatus(attempt.status);
    });
    return () => cancelAnimationFrame(request);
  }, [attempt, controls, live, t]);
  return { live, status };
}
