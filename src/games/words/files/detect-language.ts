// Guesses whether a player's word list or dice are English or French, so that the setup can warn of a mismatch.

import { DICTIONARIES, type Dictionary } from "../../../kernel/dictionary.ts";
import { diceOf } from "../rules/dice.ts";
import { fold } from "../rules/letters.ts";
import { loadLexicon, sampleOf } from "../rules/lexicon.ts";
import { SIZES } from "../rules/options.ts";

const SAMPLE = 400;

/** Returns the language whose share is over half and well above every other's, if there is one. */
function clearWinner(shares: readonly number[]): Dictionary | undefined {
  const best = Math.max(...shares);
  const isClear = best > 0.5 && shares.filter((share) => share > best * 0.75).length === 1;
  return isClear ? DICTIONARIES[shares.indexOf(best)] : undefined;
}

/** Which of the game's languages a packed word list is in, if that is clear. */
export async function languageOfList(packed: string): Promise<Dictionary | undefined> {
  const sample = sampleOf(packed, SAMPLE).map(fold);
  const lexicons = await Promise.all(DICTIONARIES.map(loadLexicon));
  return clearWinner(lexicons.map(({ find }) => sample.filter((letters) => find(letters)).length / sample.length));
}

/** The language whose usual dice these mostly are, if any. */
export function languageOfDice(dice: readonly (readonly string[])[]): Dictionary | undefined {
  const keyOf = (die: readonly string[]): string =>
    die
      .map((face) => (face === "qu" ? "q" : face))
      .sort()
      .join();
  const shares = DICTIONARIES.map((language) => {
    const usual = new Set(SIZES.flatMap((size) => diceOf({ language, size })).map(keyOf));
    return dice.filter((die) => usual.has(keyOf(die))).length / dice.length;
  });
  return clearWinner(shares);
}
