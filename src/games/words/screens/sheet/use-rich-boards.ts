// The React hook that has a web worker choose the boards of a printed sheet.

import type { Remote } from "comlink";
import { useCallback } from "react";
import { useWorker } from "../../../../ui/use-worker.ts";
import type { RichBoard } from "./rich-boards.ts";
import type { Sheet } from "./sheet.ts";
import type { BoardChooser } from "./worker.ts";

const spawn = (): Worker => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

/** Returns the boards, or undefined until they are ready. Throws if the worker fails. */
export function useRichBoards({ language, size, count, seed }: Sheet): RichBoard[] | undefined {
  const ask = useCallback(
    (choose: Remote<BoardChooser>) => choose({ language, size, count, seed }),
    [language, size, count, seed],
  );
  return useWorker<BoardChooser, RichBoard[]>(spawn, ask);
}
