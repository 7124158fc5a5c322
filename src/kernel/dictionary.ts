// The languages in which words are played, as opposed to those of the interface. They are in the kernel because the
// daily challenge and its route name one, in their field `language`.
import type { Language } from "./language.ts";

export const DICTIONARIES = ["en", "fr"] as const;

/** A language that has a built-in word list and dice. */
export type Dictionary = (typeof DICTIONARIES)[number];

/** Returns the dictionary of an interface language, or English if it has none. */
export function dictionaryFor(language: Language): Dictionary {
  return DICTIONARIES.find((dictionary) => dictionary === language) ?? "en";
}
