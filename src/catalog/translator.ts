// Loads texts outside the browser: for the command line, and for the server's notifications.

import { createInstance } from "i18next";
import { type Language, type LoadTexts, sharedText } from "../kernel/language.ts";
import type { Translate } from "../kernel/translate.ts";

/** Returns a translate function that looks in each of these folders of texts in turn, and then in the kernel's. */
export async function loadTranslator(language: Language, folders: readonly LoadTexts[]): Promise<Translate> {
  const files = await Promise.all([...folders, sharedText].map((load) => load(language)));
  const [first, ...others] = files.map((_, index) => String(index));
  const t = await createInstance().init({
    lng: language,
    resources: { [language]: Object.fromEntries(files.map((file, index) => [index, file.default])) },
    defaultNS: first,
    fallbackNS: others,
    // A player's name is a param, and must not be read as a placeholder.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  return (key, params) => t(key, { ...params });
}
