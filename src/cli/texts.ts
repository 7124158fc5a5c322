// Loads texts for the command line. It speaks English, but writes a league's page and spreadsheet in any language.

import { loadTranslator } from "../catalog/translator.ts";
import type { Manifest } from "../games/manifest.ts";
import type { Language, LoadTexts } from "../kernel/language.ts";
import type { Translate } from "../kernel/translate.ts";

const FOLDERS: readonly LoadTexts[] = [
  (language) => import(`./text/${language}.json`),
  (language) => import(`../protocol/text/${language}.json`),
];

/** Returns a translate function for the shared texts and, if a game is given, that game's. */
export function loadTexts(language: Language, game?: Manifest): Promise<Translate> {
  return loadTranslator(language, game ? [game.text, ...FOLDERS] : FOLDERS);
}

export function loadEnglish(game?: Manifest): Promise<Translate> {
  return loadTexts("en", game);
}
