// Computes the stamps of Hidden Words. Rules cannot read a word list, so the referee looks words up here and stores the
// result with the move, as its stamp.

import type { Seat, Stamper } from "../../../kernel/game.ts";
import { Chance } from "../../../kernel/random.ts";
import { roll } from "./dice.ts";
import { fold, foldFor } from "./letters.ts";
import { isRude, type Word } from "./lexicon.ts";
import { MAX_REROLLS, MISSED_SHOWN } from "./schemas.ts";
import { runningRound, runningTurn, type State, seatsToPlay, type View, wordsOf } from "./state.ts";
import type { Words } from "./types.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A rich board has this many common words for each die. */
const RICH_WORDS = 2;

/** Returns the words that a bot may play, or the game suggest, for this seat: none that is rude or already scored. */
export function wordsLeft(view: View, seat: Seat, words: readonly Word[]): Word[] {
  const lettersOf = foldFor(view.options);
  const scored = new Set(wordsOf(view, seat).map(lettersOf));
  return words.filter((word) => !isRude(word.usage) && !scored.has(lettersOf(word.spelling)));
}

/** Returns the longest words that people know. Rare words only make up the number. */
export function bestWords(words: readonly Word[]): string[] {
  const longestFirst = (a: Word, b: Word): number => fold(b.spelling).length - fold(a.spelling).length;
  return words
    .toSorted((a, b) => Number(a.usage === "rare") - Number(b.usage === "rare") || longestFirst(a, b))
    .slice(0, MISSED_SHOWN)
    .sort(longestFirst)
    .map((word) => word.spelling);
}

/** Counts the rolls to skip before the first rich board, or before the richest if these dice give none. */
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

/** All the matches of a race ask for the same count, which takes up to thirty searches. */
let lastRerolls: { readonly key: string; readonly count: number } | undefined;

function rerollsFor(state: State, vocabulary: Vocabulary): number {
  const key = JSON.stringify([state.options, state.rolls]);
  if (lastRerolls?.key !== key) lastRerolls = { key, count: countRerolls(state, vocabulary) };
  return lastRerolls.count;
}

export function stamperOf(vocabulary: Vocabulary): Stamper<Words> {
  return {
    stamp(state, seat, move) {
      const turn = runningTurn(state, seat);
      if (move.type === "start") {
        const rolls = runningRound(state).length === 0 && seatsToPlay(state).length === 1;
        return rolls && state.options.rich ? { rerolls: rerollsFor(state, vocabulary) } : undefined;
      }
      if (!turn) return undefined;
      if (move.type === "word") return { spelling: vocabulary.spell(move.word) ?? null };
      return { missed: bestWords(wordsLeft(state, seat, vocabulary.wordsOn(turn.tray))) };
    },
  };
}
