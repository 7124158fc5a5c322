// Loads the texts that the server writes for an event: the names that it chooses, and the headings of the results.

import { loadTranslator } from "../../catalog/translator.ts";
import type { Language, LoadTexts } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";

const FOLDERS: readonly LoadTexts[] = [
  (language) => import(`./text/${language}.json`),
  (language) => import(`../../protocol/text/${language}.json`),
];

const loaded: Partial<Record<Language, Promise<Translate>>> = {};

export function loadEventTexts(language: Language): Promise<Translate> {
  loaded[language] ??= loadTranslator(language, FOLDERS);
  return loaded[language];
}
