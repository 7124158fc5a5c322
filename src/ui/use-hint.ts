// The state of a game's hint: whether it is shown, and the answer that a worker computes for it.
import type { Remote } from "comlink";
import { useMemo, useState } from "react";
import { useWorker } from "./use-worker.ts";

interface HintOptions<Api, Answer> {
  /** Starts the game's worker. The function must keep its identity between renders. */
  readonly spawn: () => Worker;
  /** What one hint lasts for, such as a position or a turn. The hint is hidden when this value changes. */
  readonly scope: string | number;
  /** For a hint that lasts several moves: the worker is asked again whenever this value changes. */
  readonly position?: unknown;
  /** Asks the worker about the current position. It is undefined while no hint applies, which hides the hint meanwhile. */
  readonly request: ((api: Remote<Api>) => Promise<Answer>) | undefined;
}

export interface Hint<Answer> {
  readonly shown: boolean;
  /** The answer for the current position. It is undefined while the hint is hidden or the worker is busy. */
  readonly answer: Answer | undefined;
  /** Like `answer`, but while the worker is busy it is the last answer since the hint was shown. */
  readonly latestAnswer: Answer | undefined;
  readonly setShown: (shown: boolean) => void;
}

/** Pass the result's `shown` and `setShown` to a `HintButton`, which marks the match as played with a hint. */
export function useHint<Api, Answer>({ spawn, scope, position, request }: HintOptions<Api, Answer>): Hint<Answer> {
  const [shownIn, setShownIn] = useState<typeof scope>();
  const [last, setLast] = useState<Answer>();
  if (shownIn !== undefined && shownIn !== scope) setShownIn(undefined);
  const shown = shownIn === scope && request !== undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: `request` is new at each render, and only a new position restarts the worker
  const currentRequest = useMemo(() => (shown ? request : undefined), [shown, position]);
  const computed = useWorker(spawn, currentRequest);
  if (computed !== undefined && computed !== last) setLast(computed);
  const answer = shown ? computed : undefined;
  return {
    shown,
    answer,
    latestAnswer: shown ? (answer ?? last) : undefined,
    setShown(wanted) {
      setShownIn(wanted ? scope : undefined);
      if (wanted) setLast(undefined);
    },
  };
}
