import { expose } from "comlink";
import type { Language } from "../../../../kernel/language.ts";
import { readOwnFile } from "../../../../ui/own-files.ts";
import { languageOfList } from "../../files/detect-language.ts";

/** What the setup page warns of, for a list that this browser keeps. Nothing if it is not here. */
async function inspect(id: string): Promise<{ language?: Language; hasEnye: boolean } | undefined> {
  const packed = await readOwnFile(id).catch(() => undefined);
  if (packed === undefined) return undefined;
  // Offline, a built-in list may not have been stored yet.
  return { language: await languageOfList(packed).catch(() => undefined), hasEnye: packed.includes("ñ") };
}

export type Inspector = typeof inspect;

expose(inspect);
