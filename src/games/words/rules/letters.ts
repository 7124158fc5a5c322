// Folds words to the plain letters that the dice show, by removing case, accents and ligatures.

export const PLAIN = /^[a-z]+$/;

/** Turns a word into the letters that the dice show. */
export type Fold = (word: string) => string;

/** Returns a word as the dice spell it: no case, no accents, no ligatures, and SS for ß. */
export function fold(word: string): string {
  if (PLAIN.test(word)) return word;
  const bare = word.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return bare.replaceAll("œ", "oe").replaceAll("æ", "ae").replaceAll("ß", "ss");
}

/** Like `fold`, but keeps Ñ as a letter of its own, as in Spanish. */
export function foldKeepingEnye(word: string): string {
  return word.toLowerCase().normalize("NFC").split("ñ").map(fold).join("ñ");
}

export function hasEnye(faces: readonly string[]): boolean {
  return faces.some((face) => face.includes("ñ"));
}

/** The folding of a typed board. In the built-in lists, Ñ is only an accented N. */
export function foldForBoard(hasOwnList: boolean): Fold {
  return hasOwnList ? foldKeepingEnye : fold;
}

/** The folding of a match. Where its dice have an Ñ, AÑO is not ANO, whether or not this roll shows one. */
export function foldFor({ dice }: { readonly dice?: readonly (readonly string[])[] }): Fold {
  return dice?.some(hasEnye) ? foldKeepingEnye : fold;
}
