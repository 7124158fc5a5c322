import type { Remote } from "comlink";
import { useState } from "react";
import { useWorker } from "../../../../ui/use-worker.ts";
import { type Stack, snapshot } from "../../rules/engine/stack.ts";
import type { Solution } from "../../rules/puzzles/solver.ts";
import type { Solver } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

interface Hint {
  readonly shown: boolean;
  readonly solution: Solution | undefined;
  readonly show: (shown: boolean) => void;
}

/** A hint lasts until the next swap, undo or countdown, or until a row comes in. */
export function useHint(stack: Stack): Hint {
  const [asked, setAsked] = useState<{ at: string; ask: (solver: Remote<Solver>) => Promise<Solution> }>();
  const at = [stack.trial?.tried, stack.trial?.swaps, stack.rowsRisen, stack.start].join();
  const shown = asked?.at === at;
  const solution = useWorker(spawn, shown ? asked.ask : undefined);
  const show = (wanted: boolean): void => {
    const board = snapshot(stack);
    setAsked(wanted ? { at, ask: (solver) => solver(board) } : undefined);
  };
  return { shown, solution, show };
}
