// Chain Shot's hint. Once one has been asked for, a worker keeps looking for a better line while the player thinks.

import { proxy, type Remote } from "comlink";
import { useMemo, useState } from "react";
import { must } from "../../../kernel/result.ts";
import { useWorker } from "../../../ui/use-worker.ts";
import type { Line } from "../bots/beam.ts";
import { type BestMoves, pointsFrom, withLine } from "../bots/best-moves.ts";
import { keyOf } from "../bots/plan.ts";
import type { Spot } from "../rules/position.ts";
import { type ChainShotState, statesAlong } from "../rules/state.ts";
import { spawn } from "./spawn-worker.ts";
import type { Coach } from "./worker.ts";

interface ImprovingHint {
  readonly shown: boolean;
  readonly setShown: (shown: boolean) => void;
  /** The move to play, and the final score that it is known to lead to. It is undefined until the first search ends. */
  readonly advice: { readonly move: Spot; readonly score: number } | undefined;
}

/** Searches the position of `state` for as long as it stays the same. */
function useSearch(
  state: ChainShotState | undefined,
  onFound: (update: (known: BestMoves) => BestMoves) => void,
): void {
  const position = state?.over ? undefined : state?.position;
  // biome-ignore lint/correctness/useExhaustiveDependencies: an equal position, however it was reached, must not restart the search
  const request = useMemo(() => {
    if (!position) return undefined;
    const onLine = (line: Line): void => onFound((known) => withLine(known, position, line.moves));
    return (coach: Remote<Coach>) => coach.hint(position, proxy(onLine));
  }, [position && keyOf(position)]);
  useWorker(spawn, request);
}

/** A hint lasts for one move. Its move never changes while it is shown: the search then works on the position after it. */
export function useImprovingHint(state: ChainShotState): ImprovingHint {
  const key = keyOf(state.position);
  const [bestMoves, setBestMoves] = useState<BestMoves>(new Map());
  const [wasAsked, setWasAsked] = useState(false);
  const [hint, setHint] = useState<{ readonly key: string; readonly move?: Spot }>();
  const shown = hint?.key === key;
  const best = bestMoves.get(key);
  if (hint && !shown) setHint(undefined);
  else if (hint && !hint.move && best) setHint({ key, move: best.move });

  const move = shown ? hint.move : undefined;
  const after = move && must(statesAlong(state, [move]).at(-1));
  useSearch(wasAsked ? (after ?? state) : undefined, setBestMoves);
  return {
    shown,
    setShown(wanted) {
      setWasAsked(true);
      setHint(wanted ? { key } : undefined);
    },
    advice: move && after && { move, score: after.score + pointsFrom(bestMoves, keyOf(after.position)) },
  };
}
