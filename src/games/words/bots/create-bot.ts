// Builds a Hidden Words bot from a description of its skill. The bot plays words of the board at random intervals.

import type { BotMaker } from "../../../kernel/bot.ts";
import type { Chance } from "../../../kernel/random.ts";
import type { Words } from "../rules/index.ts";
import type { Word } from "../rules/lexicon.ts";
import { isTimed, type Options } from "../rules/options.ts";
import { wordsLeft } from "../rules/stamps.ts";
import { runningTurn, type View } from "../rules/state.ts";
import { loadVocabulary } from "../rules/vocabulary.ts";

const QUICK_ROLL_MS = 1500;
/** The delay before a bot rolls in a match, so that the other player can read their recap. */
const ROLL_MS = 9000;

export interface BotSkill {
  /** Returns the words of a board that the bot knows. */
  knownWords(words: readonly Word[], options: Options): readonly Word[];
  /** How likely the bot is to pick a known word, as a whole number. */
  weightOf(word: Word): number;
  /** The time that the bot takes to find a word, from `min` to `min + spread`. */
  readonly searchMs: { readonly min: number; readonly spread: number };
}

function pickWeighted(words: readonly Word[], { weightOf }: BotSkill, chance: Chance): Word | undefined {
  const total = words.reduce((sum, word) => sum + weightOf(word), 0);
  let left = total > 0 ? chance.below(total) : 0;
  return words.find((word) => {
    left -= weightOf(word);
    return left < 0;
  });
}

export const rollDelay = ({ options, turns }: View): number =>
  options.mode === "match" && turns.length > 0 ? ROLL_MS : QUICK_ROLL_MS;

/**
 * Creates a bot that finds one word after another, until time or its known words run out. With no clock, it plays as
 * many words as it would find in `seconds`.
 */
export function createBot(skill: BotSkill): BotMaker<Words> {
  const { min, spread } = skill.searchMs;
  return {
    async create({ seat, options, chance, readFile }) {
      const { wordsOn } = await loadVocabulary(options, readFile);
      const maxWords = isTimed(options) ? Number.POSITIVE_INFINITY : (options.seconds * 1000) / (min + spread / 2);
      return {
        decide(view) {
          const turn = runningTurn(view, seat);
          if (!turn) return { move: { type: "start" }, afterMs: rollDelay(view) };
          const known = wordsLeft(view, seat, skill.knownWords(wordsOn(turn.tray), options));
          const word = turn.found.length < maxWords ? pickWeighted(known, skill, chance) : undefined;
          return {
            move: word ? { type: "word", word: word.spelling } : { type: "end" },
            afterMs: min + chance.below(spread),
          };
        },
      };
    },
  };
}
