import * as v from "valibot";
import type { Seat, Stamper } from "../../../kernel/game.ts";
import { Chance } from "../../../kernel/random.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { roll } from "./dice.ts";
import type { Words } from "./index.ts";
import { fold, foldFor } from "./letters.ts";
import { isRude, type Word } from "./lexicon.ts";
import { runningTurn, type State, seatsToPlay, type View, wordsOf } from "./state.ts";
import type { Vocabulary } from "./vocabulary.ts";

export const MAX_WORD_LENGTH = 40;
const MISSED_SHOWN = 8;
const MAX_REROLLS = 30;
/** A rich board has this many common words for each die. */
const RICH_WORDS = 2;

const spelling = v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH));

/** A word's spelling, or null when the list lacks it; at the end of a turn, the best words missed; at a roll, how many poor boards were passed over. */
export const stampSchema = v.union([
  v.strictObject({ rerolls: wholeNumber(0, MAX_REROLLS) }),
  v.strictObject({ spelling: v.nullable(spelling) }),
  v.strictObject({ missed: v.pipe(v.array(spelling), v.maxLength(MISSED_SHOWN)) }),
]);

export type Stamp = v.InferOutput<typeof stampSchema>;

/** What the game may play or show for this seat: nothing rude, and nothing that it has scored. */
export function wordsLeft(view: View, seat: Seat, words: readonly Word[]): Word[] {
  const lettersOf = foldFor(view.options);
  const scored = new Set(wordsOf(view, seat).map(lettersOf));
  return words.filter((word) => !isRude(word.usage) && !scored.has(lettersOf(word.spelling)));
}

/** The longest words that people know. Rare ones only make up the number. */
function bestWords(words: readonly Word[]): string[] {
  const longestFirst = (a: Word, b: Word): number => fold(b.spelling).length - fold(a.spelling).length;
  return words
    .toSorted((a, b) => Number(a.usage === "rare") - Number(b.usage === "rare") || longestFirst(a, b))
    .slice(0, MISSED_SHOWN)
    .sort(longestFirst)
    .map((word) => word.spelling);
}

/** Up to the first rich board, or to the richest when these dice give none. */
function countRerolls({ options, rolls }: State, { wordsOn }: Vocabulary): number {
  const chance = new Chance(rolls);
  const counts: number[] = [];
  while (counts.length <= MAX_REROLLS) {
    const tray = roll(options, chance);
    const common = wordsOn(tray).filter(({ usage }) => usage === "common").length;
    if (common >= RICH_WORDS * tray.length) return counts.length;
    counts.push(common);
  }
  return counts.indexOf(Math.max(...counts));
}

export function stamperOf(vocabulary: Vocabulary): Stamper<Words> {
  return {
    stamp(state, seat, move) {
      const turn = runningTurn(state, seat);
      if (move.type === "start") {
        const rolls = !turn && seatsToPlay(state).length === 1;
        return rolls && state.options.rich ? { rerolls: countRerolls(state, vocabulary) } : undefined;
      }
      if (!turn) return undefined;
      if (move.type === "word") return { spelling: vocabulary.spell(move.word) ?? null };
      return { missed: bestWords(wordsLeft(state, seat, vocabulary.wordsOn(turn.tray))) };
    },
  };
}
