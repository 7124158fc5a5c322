// A hook that asks the solver for Chain Shot's hint: the group to remove next.

import type { Remote } from "comlink";
import { useState } from "react";
import { useWorker } from "../../../ui/use-worker.ts";
import { keyOf, type Plan, planOf } from "../bots/plan.ts";
import type { Game } from "../rules/game.ts";
import { groupAt, type Spot } from "../rules/position.ts";
import { spawn } from "./spawn.ts";
import type { Coach } from "./worker.ts";

interface Hint {
  readonly shown: boolean;
  /** The group to remove. Undefined while the solver is searching. */
  readonly group: readonly Spot[] | undefined;
  readonly show: (shown: boolean) => void;
}

/**
 * A hint lasts for one move. While the player follows the solver's line, the next hint comes from that line without a
 * new search.
 */
export function useHint(game: Game): Hint {
  const here = keyOf(game.position);
  const [shownAt, setShownAt] = useState<string>();
  const [ask, setAsk] = useState<(coach: Remote<Coach>) => Promise<Plan>>();
  const move = useWorker(spawn, ask)?.get(here);
  const show = (wanted: boolean): void => {
    setShownAt(wanted ? here : undefined);
    if (wanted && !move)
      setAsk(
        () => (coach: Remote<Coach>) => coach.hint(game.position).then(({ moves }) => planOf(game.position, moves)),
      );
  };
  if (shownAt !== undefined && shownAt !== here) setShownAt(undefined);
  const shown = shownAt === here;
  return { shown, group: shown && move ? groupAt(game.position, move) : undefined, show };
}
