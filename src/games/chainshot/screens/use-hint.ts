import type { Remote } from "comlink";
import { useState } from "react";
import { useWorker } from "../../../ui/use-worker.ts";
import type { Line } from "../bots/beam.ts";
import { follow, type Game } from "../rules/game.ts";
import { groupAt, type Position, type Spot } from "../rules/position.ts";
import { spawn } from "./spawn.ts";
import type { Coach } from "./worker.ts";

/** The same for a position however it was reached, and by whichever tile of each group. */
const keyOf = (position: Position): string => position.flatMap((tiles) => tiles.map(({ id }) => id)).join();

interface Hint {
  readonly shown: boolean;
  /** Nothing while the solver thinks. */
  readonly group: readonly Spot[] | undefined;
  readonly show: (shown: boolean) => void;
}

/** A hint lasts for one move. While the player follows its line, the next needs no search and keeps to the same plan. */
export function useHint(game: Game): Hint {
  const here = keyOf(game.position);
  const [shownAt, setShownAt] = useState<string>();
  const [ask, setAsk] = useState<(coach: Remote<Coach>) => Promise<Map<string, Spot | undefined>>>();
  const move = useWorker(spawn, ask)?.get(here);
  const planOf = ({ moves }: Line): Map<string, Spot | undefined> =>
    new Map(follow(game, moves).map(({ position }, at) => [keyOf(position), moves[at]]));
  const show = (wanted: boolean): void => {
    setShownAt(wanted ? here : undefined);
    if (wanted && !move) setAsk(() => (coach: Remote<Coach>) => coach.hint(game.position).then(planOf));
  };
  if (shownAt !== undefined && shownAt !== here) setShownAt(undefined);
  const shown = shownAt === here;
  return { shown, group: shown && move ? groupAt(game.position, move) : undefined, show };
}
