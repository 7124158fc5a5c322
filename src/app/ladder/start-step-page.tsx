// The target of a link to a ladder's step, such as "Play". It shows nothing, and leads on to a lesson or a match.

import { type ReactNode, useEffect, useRef } from "react";
import { navigate } from "wouter/use-hash-location";
import type { LadderStep } from "../../games/ladder.ts";
import type { Manifest } from "../../games/manifest.ts";
import { findMode } from "../../games/mode.ts";
import { lessonStatus } from "../../ui/lesson-status.ts";
import { useLocale } from "../../ui/locale.ts";
import { modeOf } from "../match/match-mode.ts";
import { setupFor } from "../setup/last-setup.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { Loading } from "../shell/error-pages.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { startStep } from "./start-step.ts";
import { type ProgressWithMatches, unfinishedAttempt, useProgress } from "./use-ladder.ts";

/** Returns the step's lesson, unless the player has taken or skipped it, or has finished a match of that mode. */
function dueLesson(
  game: Manifest,
  { lesson, options, seats }: LadderStep,
  { matches }: ProgressWithMatches,
): string | undefined {
  const mode = findMode(game.modes, options, seats.length);
  const knowsMode = matches.some(
    (match) => match.result && !match.marks.includes("loaded") && modeOf(game, match) === mode,
  );
  return lesson && !knowsMode && !lessonStatus(game.id, lesson) ? lesson : undefined;
}

/** Without `id`, the step is the next one. A step that is unknown or not yet open leads to the ladder. */
export default function StartStepPage({ game, id }: { readonly game: Manifest; readonly id?: string }): ReactNode {
  const { language } = useLocale();
  const rules = useLazyModule(game.rules);
  const ladder = useLazyModule(game.ladder);
  const progress = useProgress(game);
  const redirected = useRef(false);
  useEffect(() => {
    if (!progress || redirected.current) return;
    redirected.current = true;
    const redirect = (address: string): void => navigate(address, { replace: true });
    const index = id === undefined ? progress.next : ladder.steps.findIndex((one) => one.id === id);
    const step = index <= progress.reached ? ladder.steps[index] : undefined;
    const unfinished = step && unfinishedAttempt(ladder, step, progress);
    const lesson = step && dueLesson(game, step, progress);
    if (unfinished) redirect(ADDRESS.match(game.id, unfinished.id));
    else if (lesson) redirect(ADDRESS.lesson(game.id, lesson));
    else if (!step || ladder.page) redirect(ADDRESS.ladder(game.id));
    else startStep(rules, step, setupFor(game, step, language));
  }, [game, id, rules, ladder, language, progress]);
  return <Loading />;
}
