// The player's puzzle packs (the puzzle files that they loaded): listing, adding and removing them in browser storage.

import { useEffect } from "react";
import {
  deleteOwnFile,
  idOfContent,
  listOwnFiles,
  type OwnFile,
  readOwnFile,
  saveOwnFile,
} from "../../../../ui/own-files.ts";
import { createStore, useStore } from "../../../../ui/store.ts";
import type { PuzzleSet } from "../../rules/puzzles/puzzle-set.ts";
import { formatPackContent, parsePackContent } from "./pack-content.ts";

const KIND = "panels/puzzles";

/** A puzzle file that the player has loaded. */
export interface Pack extends OwnFile {
  /** The pack's sets. The list is empty if the stored pack is damaged. */
  readonly sets: readonly PuzzleSet[];
  /** Whether the browser refused to store the pack, which then lasts only until the page is closed. */
  readonly unsaved?: boolean;
}

/** Undefined until storage has been read. */
const packs = createStore<readonly Pack[] | undefined>(undefined);

async function readPack(file: OwnFile): Promise<Pack> {
  const known = packs.get()?.find(({ id }) => id === file.id);
  return { ...file, sets: known?.sets ?? parsePackContent(await readOwnFile(file.id).catch(() => "")) };
}

/** Reads the list again, because a backup or another tab may have changed it. */
async function refresh(): Promise<void> {
  const stored = await Promise.all((await listOwnFiles(KIND)).map(readPack));
  const unsaved = packs.get()?.filter((pack) => pack.unsaved && !stored.some(({ id }) => id === pack.id)) ?? [];
  packs.set([...unsaved, ...stored].sort((a, b) => a.name.localeCompare(b.name)));
}

/** The player's packs by name, once they have been read. */
export function usePacks(): readonly Pack[] | undefined {
  useEffect(() => void refresh(), []);
  return useStore(packs);
}

/** Stores a pack. The same content loaded twice is one pack, under the later name. */
export async function addPack(name: string, sets: readonly PuzzleSet[]): Promise<Pack> {
  const content = formatPackContent(sets);
  const count = sets.reduce((sum, set) => sum + set.puzzles.length, 0);
  const file = { id: idOfContent(content), kind: KIND, name, count };
  const unsaved = await saveOwnFile({ ...file, content }).then(
    () => false,
    () => true,
  );
  const pack = { ...file, sets, unsaved };
  packs.set([pack, ...(packs.get() ?? []).filter(({ id }) => id !== file.id)]);
  await refresh();
  return pack;
}

export async function removePack(id: string): Promise<void> {
  await deleteOwnFile(id).catch(() => undefined);
  packs.set(packs.get()?.filter((pack) => pack.id !== id));
  await refresh();
}
