// A web worker that finds the language of a player's saved word list, and whether it has an Ñ, for the setup page.

import { expose } from "comlink";
import type { Dictionary } from "../../../../kernel/dictionary.ts";
import { readOwnFile } from "../../../../ui/own-files.ts";
import { languageOfList } from "../../files/detect-language.ts";

/** Inspects a saved list. Returns undefined if this browser does not have it. */
async function inspect(id: string): Promise<{ language?: Dictionary; hasEnye: boolean } | undefined> {
  const packed = await readOwnFile(id).catch(() => undefined);
  if (packed === undefined) return undefined;
  // Offline, a built-in list may not have been stored yet.
  return { language: await languageOfList(packed).catch(() => undefined), hasEnye: packed.includes("ñ") };
}

export type Inspector = typeof inspect;

expose(inspect);
