import { createContext, useContext } from "react";
import type { Language } from "../kernel/language.ts";
import { must } from "../kernel/result.ts";
import type { Translate } from "../kernel/translate.ts";

export interface Locale {
  readonly language: Language;
  /** Looks in the current game's texts, then in the shared ones. */
  readonly t: Translate;
  /** A number as this language writes it. */
  readonly formatNumber: (value: number) => string;
  /** A list from the language file, such as a game's tips. */
  readonly list: <Item>(key: string) => readonly Item[];
}

export const LocaleContext = createContext<Locale | undefined>(undefined);

export function useLocale(): Locale {
  return must(useContext(LocaleContext));
}

export function useText(): Translate {
  return useLocale().t;
}
