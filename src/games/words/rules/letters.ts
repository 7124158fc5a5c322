export const PLAIN = /^[a-z]+$/;

/** A word as the dice spell it: no case, no accents, no ligatures. */
export function fold(word: string): string {
  if (PLAIN.test(word)) return word;
  return word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("œ", "oe").replaceAll("æ", "ae");
}
