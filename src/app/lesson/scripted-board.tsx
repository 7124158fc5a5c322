// The board of a scripted lesson: the game's own, on a match that only the lesson's moves advance.

import { type ReactNode, useCallback, useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { ok } from "../../kernel/result.ts";
import type { LessonBoardProps, ScriptedLesson } from "../../ui/lesson.ts";
import { useStore } from "../../ui/store.ts";
import { Announcer } from "../match/announcer.tsx";
import { useModeScreens } from "../match/match-mode.ts";
import { useMatchClient } from "../match/use-match-client.ts";
import { useMatchSession } from "../match/use-match-session.tsx";
import { LessonClient } from "./lesson-client.ts";
import { startLessonMatch } from "./start-lesson.ts";
import { useHighlight } from "./use-highlight.ts";

interface ScriptedBoardProps extends LessonBoardProps {
  readonly game: Manifest;
  readonly lesson: ScriptedLesson;
}

function GameBoard({
  game,
  lesson,
  lessonClient,
  step,
  onStatus,
}: ScriptedBoardProps & { readonly lessonClient: LessonClient }): ReactNode {
  const state = useStore(lessonClient.state);
  const client = useMatchClient(game, state);
  const { Board } = useModeScreens(game, state);
  useEffect(() => lessonClient.openStep(step), [lessonClient, step]);
  useEffect(
    () => onStatus(state.phase === "done" || state.phase === "loading" ? state.phase : "ready"),
    [onStatus, state.phase],
  );
  useHighlight(state.phase === "move" ? lesson.steps[step]?.highlight : undefined);
  return (
    <>
      <Board client={client} />
      <Announcer client={client} />
    </>
  );
}

/** One match serves every step, from the one at which the board is mounted. */
export function ScriptedBoard(props: ScriptedBoardProps): ReactNode {
  const { game, lesson } = props;
  const [firstStep] = useState(props.step);
  const [error, setError] = useState<unknown>();
  const { session } = useMatchSession(
    useCallback(async () => {
      const match = await startLessonMatch(game, lesson);
      // The player can read the first step, and even play it, while a word list is on its way.
      const prepared = match.prepare();
      if (firstStep > 0) await prepared;
      else prepared.catch(setError);
      return ok(() => new LessonClient(match, lesson.steps, firstStep));
    }, [game, lesson, firstStep]),
  );
  if (error) throw error;
  return session && <GameBoard {...props} lessonClient={session} />;
}
