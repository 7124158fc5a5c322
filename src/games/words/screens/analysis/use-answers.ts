// The React hook that has a web worker find all the words of some boards.

import type { Remote } from "comlink";
import { useCallback } from "react";
import { useWorker } from "../../../../ui/use-worker.ts";
import type { Options } from "../../rules/options.ts";
import type { PlayedBoard } from "../../rules/state.ts";
import type { Solver } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Returns each board's words, or undefined until they are ready. Both arguments must keep their identity. */
export function useAnswers(options: Options, boards: readonly PlayedBoard[]): Awaited<ReturnType<Solver>> | undefined {
  const ask = useCallback((solver: Remote<Solver>) => Promise.resolve(solver(options, boards)), [options, boards]);
  return useWorker<Solver, Awaited<ReturnType<Solver>>>(spawn, boards.length > 0 ? ask : undefined);
}
