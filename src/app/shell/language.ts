// Chooses the interface's language, loads its texts into i18next, and builds the `Locale` that components use.

import loadCardTexts from "game-card-texts:all";
import { createInstance } from "i18next";
import { use } from "react";
import { games } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { type Language, SHARED_TEXT, type Texts } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { Locale } from "../../ui/locale.ts";
import { preferences } from "../../ui/preferences.ts";
import { createStore, type ReadonlyStore, useStore } from "../../ui/store.ts";
import { withStatus } from "./lazy-module.ts";
import { preferredLanguage } from "./preferred-language.ts";

/** The texts that are not a game's. A new feature's are found by their place: `src/app/FEATURE/text/LANGUAGE.json`. */
const sharedFiles = import.meta.glob<Texts>(["../*/text/*.json", "../../{kernel,protocol,ui}/text/*.json"], {
  import: "default",
});

/** The home page does without these at first, so they are loaded with all the games' texts. */
const LATE_FILES = /\/(events|online|profile|protocol)\/text\//;

const MAX_CACHED_TEXTS = 2000;

const i18n = createInstance();
const shown = createStore<Language>(preferredLanguage());

/** The language on the screen. It changes once its texts have loaded. */
export const shownLanguage: ReadonlyStore<Language> = shown;

function addSharedTexts(language: Language, { late }: { readonly late: boolean }): Promise<unknown>[] {
  return Object.entries(sharedFiles)
    .filter(([path]) => path.endsWith(`/${language}.json`) && LATE_FILES.test(path) === late)
    .map(async ([, load]) => i18n.addResourceBundle(language, SHARED_TEXT, await load(), true));
}

/** The loads that have started, by language and by a game's id or `ALL`. */
const loading = new Map<string, Promise<unknown>>();
const ALL = "*";
/** For each load that a page has asked for, how to repeat it in another language. */
const wanted = new Map<string, (language: Language) => Promise<unknown>>();

function loadOnce(language: Language, name: string, load: (language: Language) => Promise<unknown>): Promise<unknown> {
  const key = `${language}/${name}`;
  const promise = loading.get(key) ?? withStatus(load(language));
  loading.set(key, promise);
  wanted.set(name, load);
  return promise;
}

export function loadGameTexts(game: Manifest, language = shown.get()): Promise<unknown> {
  return loadOnce(language, game.id, async (language) =>
    i18n.addResourceBundle(language, game.id, (await game.text(language)).default, true),
  );
}

export function loadAllTexts(): Promise<unknown> {
  return loadOnce(shown.get(), ALL, (language) =>
    Promise.all([...games.map((game) => loadGameTexts(game, language)), ...addSharedTexts(language, { late: true })]),
  );
}

/** Suspends until every text has loaded. A home page that shows only the games' card texts need not call this. */
export function useAllTexts(): void {
  useStore(shown);
  use(loadAllTexts());
}

export function AllTexts(): null {
  useAllTexts();
  return null;
}

async function showLanguage(language: Language): Promise<void> {
  const wantedCount = wanted.size;
  const [cardTexts] = await Promise.all([
    loadCardTexts(language),
    ...[...wanted].map(([name, load]) => loadOnce(language, name, load)),
    ...addSharedTexts(language, { late: false }),
  ]);
  for (const [id, texts] of Object.entries(cardTexts.default)) i18n.addResourceBundle(language, id, texts, true);
  if (language !== preferredLanguage()) return;
  // Meanwhile the player has opened a page that needs more texts, which it loaded in the old language.
  if (wanted.size > wantedCount && language !== shown.get()) return showLanguage(language);
  document.documentElement.lang = language;
  shown.set(language);
}

/** Resolves once the shared texts have loaded. */
export async function followLanguage(): Promise<void> {
  // Preact escapes what it shows, so i18next must not.
  void i18n.init({
    lng: "en",
    resources: {},
    fallbackLng: false,
    fallbackNS: SHARED_TEXT,
    interpolation: { escapeValue: false },
  });
  preferences.subscribe(() => {
    if (preferredLanguage() !== shown.get()) void showLanguage(preferredLanguage());
  });
  await showLanguage(preferredLanguage());
}

export function localeFor(language: Language, game: string = SHARED_TEXT): Locale {
  const lookUp = i18n.getFixedT(language, game);
  let numberFormat: Intl.NumberFormat | undefined;
  // A board asks for the same labels at every render, and i18next is slow to make one.
  const cache = new Map<string, string>();
  const t: Translate = (key, params) => {
    const cacheKey = params ? key + JSON.stringify(params) : key;
    const cached = cache.get(cacheKey);
    if (cached !== undefined) return cached;
    // Under `replace`, a param cannot be taken for one of i18next's own settings.
    const text = params
      ? lookUp(key, { replace: params, ...(typeof params.count === "number" && { count: params.count }) })
      : lookUp(key);
    if (cache.size >= MAX_CACHED_TEXTS) cache.clear();
    if (text !== key) cache.set(cacheKey, text);
    return text;
  };
  return {
    language,
    t,
    formatNumber(value) {
      // The first `NumberFormat` costs a slow phone a tenth of a second, which the home page need not pay.
      numberFormat ??= new Intl.NumberFormat(language);
      return numberFormat.format(value);
    },
    list: (key) => i18n.getResource(language, game, key) ?? i18n.getResource(language, SHARED_TEXT, key) ?? [],
  };
}
