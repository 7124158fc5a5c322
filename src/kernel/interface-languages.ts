// The languages of the interface, found from the language files when the code is bundled.
import type { Language } from "./language.ts";

/** One for each file `text/LANGUAGE.json`, in alphabetical order. */
export const LANGUAGES: readonly Language[] = Object.keys(import.meta.glob("./text/*.json"))
  .map((path) => path.slice("./text/".length, -".json".length))
  .sort();
