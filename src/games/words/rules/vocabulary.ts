// The words that count in one match: the built-in list or the player's own, under the match's options.

import { DICTIONARIES } from "../../../kernel/dictionary.ts";
import type { ReadFile } from "../../../kernel/game.ts";
import { fold, foldFor } from "./letters.ts";
import { chooseSpelling, isRude, type Lexicon, loadLexicon, parseLexicon, type Usage, type Word } from "./lexicon.ts";
import type { Options } from "./options.ts";
import { findWords } from "./solver.ts";
import type { Tray } from "./tray.ts";

type Source = Pick<Options, "language" | "list">;

/** The words of one match. */
export interface Vocabulary {
  /** Returns the list's spelling of a typed word, or undefined if the list lacks the word. */
  spell(typed: string): string | undefined;
  /** Returns all the words that count on this tray, each with how common it is. */
  wordsOn(tray: Tray): readonly Word[];
}

/** The player's own list that was read last. All the matches of an event share one. */
let lastOwnList: { readonly packed: string; readonly lexicon: Lexicon } | undefined;

/** Loads the list that words are checked against: the player's own if there is one, and otherwise the built-in one. */
async function lexiconFor({ language, list }: Source, readFile?: ReadFile): Promise<Lexicon> {
  if (list === undefined) return loadLexicon(language);
  if (!readFile) throw new Error("This match uses a player's own word list, which only their browser holds");
  const packed = await readFile(list);
  if (lastOwnList?.packed !== packed) lastOwnList = { packed, lexicon: parseLexicon(packed) };
  return lastOwnList.lexicon;
}

function usageByLength({ length }: string): Usage {
  if (length <= 4) return "common";
  return length <= 6 ? "familiar" : "rare";
}

/**
 * A player's own list has no frequencies, so they are taken from the built-in list. If that knows few of the words, the
 * player's list is in another language, and a word's length decides.
 */
function estimateUsage(words: readonly Word[], builtIn: Lexicon, others: readonly Lexicon[]): Word[] {
  const usages = words.map(({ spelling }) => builtIn.find(fold(spelling))?.usage);
  const foreign = usages.filter(Boolean).length < words.length / 2;
  const guess = (spelling: string): Usage => {
    const rude = others.map((other) => other.find(fold(spelling))?.usage).find(isRude);
    if (rude) return rude;
    return foreign ? usageByLength(spelling) : "rare";
  };
  return words.map(({ spelling }, index) => ({ spelling, usage: usages[index] ?? guess(spelling) }));
}

export async function loadVocabulary(
  options: Source & Partial<Pick<Options, "minLength" | "dice">>,
  readFile?: ReadFile,
  search?: { readonly isQuick: boolean },
): Promise<Vocabulary> {
  const { language, list, minLength = 0 } = options;
  const [lexicon, builtIn, ...others] = await Promise.all([
    lexiconFor(options, readFile),
    loadLexicon(language),
    ...DICTIONARIES.filter((other) => list !== undefined && other !== language).map(loadLexicon),
  ]);
  const lettersOf = foldFor(options);
  return {
    spell(typed) {
      const fitting = lexicon.spellings(fold(typed)).filter((spelling) => lettersOf(spelling) === lettersOf(typed));
      return chooseSpelling(typed, fitting);
    },
    wordsOn(tray) {
      const words = findWords(tray, lexicon, lettersOf, search).words.filter(
        ({ spelling }) => fold(spelling).length >= minLength,
      );
      return list === undefined ? words : estimateUsage(words, builtIn, others);
    },
  };
}
