import { LANGUAGES } from "../../kernel/interface-languages.ts";
import type { Language } from "../../kernel/language.ts";
import { preferences } from "../../ui/preferences.ts";

/** The language that the player chose, or else the first of the browser's that the site has. */
export function preferredLanguage(): Language {
  const candidates = [preferences.get().language, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return candidates.flatMap((candidate) => LANGUAGES.filter((language) => language === candidate))[0] ?? "en";
}
