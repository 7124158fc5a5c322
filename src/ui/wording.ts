import { createContext, useContext } from "react";
import type { Language } from "../kernel/language.ts";
import { must } from "../kernel/result.ts";
import type { Translate } from "../kernel/story.ts";

export interface Wording {
  readonly language: Language;
  /** Looks in the current game's texts, then in the shared ones. */
  readonly t: Translate;
  /** A number as this language writes it. */
  readonly figure: (value: number) => string;
  /** A list from the language file, such as a game's tips. */
  readonly list: <Item>(key: string) => readonly Item[];
}

export const WordingContext = createContext<Wording | undefined>(undefined);

export function useWording(): Wording {
  return must(useContext(WordingContext));
}

export function useText(): Translate {
  return useWording().t;
}
