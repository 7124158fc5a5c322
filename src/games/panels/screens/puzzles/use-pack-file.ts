import type { Remote } from "comlink";
import { useMemo } from "react";
import type { Refusal } from "../../../../kernel/game.ts";
import { ok, type Result } from "../../../../kernel/result.ts";
import { useWorker } from "../../../../ui/use-worker.ts";
import type { PuzzleFileReader } from "./file-worker.ts";
import { addPack, type Pack } from "./packs.ts";

const spawn = (): Worker => new Worker(new URL("./file-worker.ts", import.meta.url), { type: "module" });

/** Reads a puzzle file that the player has picked, and stores it as a pack. Returns undefined until that is done. */
export function usePackFile(file: File | undefined): Result<Pack, Refusal> | undefined {
  const ask = useMemo(
    () =>
      file &&
      (async (read: Remote<PuzzleFileReader>): Promise<Result<Pack, Refusal>> => {
        const sets = await read(file);
        return sets.ok ? ok(await addPack(file.name, sets.value)) : sets;
      }),
    [file],
  );
  return useWorker(spawn, ask);
}
