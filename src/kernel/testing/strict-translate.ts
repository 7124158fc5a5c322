// A translation function for tests, which throws where the real one would show a missing text.
import { createInstance } from "i18next";
import { type Language, SHARED_TEXT, sharedText, type Texts } from "../language.ts";
import type { Translate } from "../translate.ts";

/** Translates with a game's texts and the kernel's, and throws at a missing text or an unfilled placeholder. */
export async function strictTranslate(language: Language, texts: Texts): Promise<Translate> {
  const i18n = createInstance();
  await i18n.init({
    lng: language,
    fallbackLng: false,
    defaultNS: "game",
    fallbackNS: SHARED_TEXT,
    resources: { [language]: { game: texts, [SHARED_TEXT]: (await sharedText(language)).default } },
    interpolation: { escapeValue: false },
    missingInterpolationHandler: (text, [placeholder]) => {
      throw new Error(`Nothing fills ${placeholder} in "${text}"`);
    },
  });
  return (key, params = {}) => {
    if (!i18n.exists(key, { ...params })) throw new Error(`No text for "${key}" in ${language}.json`);
    return i18n.t(key, { ...params });
  };
}
