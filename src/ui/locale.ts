// The React context through which components get the reader's language and its texts.

import { createContext, useContext } from "react";
import type { Language } from "../kernel/language.ts";
import { must } from "../kernel/result.ts";
import type { TextKey, Translate } from "../kernel/translate.ts";

export interface Locale {
  readonly language: Language;
  /** Translates a key. It looks in the current game's texts, then in the shared ones. */
  readonly t: Translate;
  /** Formats a number as this language writes it. */
  readonly formatNumber: (value: number) => string;
  /** Returns a list from the language file, such as a game's tips. */
  readonly list: <Item>(key: TextKey) => readonly Item[];
}

export const LocaleContext = createContext<Locale | undefined>(undefined);

export function useLocale(): Locale {
  return must(useContext(LocaleContext));
}

export function useText(): Translate {
  return useLocale().t;
}
