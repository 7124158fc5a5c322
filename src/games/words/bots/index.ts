// The three bots of Hidden Words. They differ in which words they know, which they prefer, and how fast they are.

import type { Bots } from "../../../kernel/bot.ts";
import type { Words } from "../rules/index.ts";
import { foldFor } from "../rules/letters.ts";
import type { Word } from "../rules/lexicon.ts";
import { CHILD_WORDS } from "./child-words.ts";
import { createBot } from "./create-bot.ts";

const isCommon = ({ usage }: Word): boolean => usage === "common";

const easy = createBot({
  knownWords(words, { language, list, dice, minLength }) {
    const known = words.flatMap((word) => {
      const spelling = CHILD_WORDS[language].get(foldFor({ dice })(word.spelling));
      return spelling ? [{ ...word, spelling }] : [];
    });
    // The child's words are short, and a player's own list may have none. The bot still needs words to play.
    if (known.length > 0 || (list === undefined && minLength < 5)) return known;
    return words.filter((word) => isCommon(word) && word.spelling.length <= 5);
  },
  weightOf: () => 1,
  searchMs: { min: 5000, spread: 9000 },
});

const medium = createBot({
  knownWords: (words) => words.filter(isCommon),
  weightOf: ({ spelling }) => Math.min(spelling.length - 2, 3),
  searchMs: { min: 3000, spread: 6400 },
});

const expert = createBot({
  knownWords: (words) => words.filter(({ usage }) => usage !== "rare"),
  weightOf: (word) => (isCommon(word) ? 3 : 1) * (word.spelling.length - 2) ** 2,
  searchMs: { min: 2000, spread: 3600 },
});

const bots: Bots<Words> = { easy, medium, expert };

export default bots;
