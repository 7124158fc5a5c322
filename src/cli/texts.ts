// Loads the site's English texts for the command line, which has no other language.

import { loadTranslator } from "../catalog/translator.ts";
import type { Manifest } from "../games/manifest.ts";
import type { Translate } from "../kernel/translate.ts";

/** Returns a translate function for the shared texts and, if a game is given, that game's. */
export function loadEnglish(game?: Manifest): Promise<Translate> {
  return loadTranslator("en", game ? [game.text] : []);
}
