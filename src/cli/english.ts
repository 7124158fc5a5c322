// Loads the site's English texts for the command line, which has no other language.

import { createInstance } from "i18next";
import type { Manifest } from "../games/manifest.ts";
import { SHARED_TEXT, sharedText } from "../kernel/language.ts";
import type { Translate } from "../kernel/translate.ts";

const GAME_TEXT = "game";

/** Returns a translate function for the shared texts and, if a game is given, that game's. */
export async function loadEnglish(game?: Manifest): Promise<Translate> {
  const [shared, own] = await Promise.all([sharedText("en"), game?.text("en")]);
  const t = await createInstance().init({
    lng: "en",
    resources: { en: { [SHARED_TEXT]: shared.default, [GAME_TEXT]: own?.default ?? {} } },
    defaultNS: GAME_TEXT,
    fallbackNS: SHARED_TEXT,
    interpolation: { escapeValue: false },
  });
  return (key, params) => t(key, { ...params });
}
