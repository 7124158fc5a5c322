// Computes the stamps of Hidden Words. Rules cannot read a word list, so the referee looks words up here and stores the
// result with the move, as its stamp.

import type { Seat, Stamper } from "../../../kernel/game.ts";
import { Chance, type Stream } from "../../../kernel/random.ts";
import { roll, rollAfter } from "./dice.ts";
import { fold, foldFor } from "./letters.ts";
import { isRude, type Word } from "./lexicon.ts";
import { type Options, roundCount } from "./options.ts";
import { MAX_REROLLS, MISSED_SHOWN } from "./schemas.ts";
import { runningRound, runningTurn, type State, seatsToPlay, type View, wordsOf } from "./state.ts";
import type { Tray } from "./tray.ts";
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
  return words
    .map(({ spelling, usage }) => ({ spelling, isRare: usage === "rare", length: fold(spelling).length }))
    .sort((a, b) => Number(a.isRare) - Number(b.isRare) || b.length - a.length)
    .slice(0, MISSED_SHOWN)
    .sort((a, b) => b.length - a.length)
    .map(({ spelling }) => spelling);
}

/** Counts the rolls to skip before the first rich board, or before the richest if these dice give none. */
function countRerolls(options: Options, rolls: Stream, { wordsOn }: Vocabulary): number {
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

/** What the stamps of one round need. */
interface RoundSearch {
  /** The dice's random stream before the round. */
  readonly rolls: Stream;
  readonly rerolls: number;
  readonly tray: Tray;
  readonly words: readonly Word[];
}

/** Searches the board of every round. The boards follow from the seed alone, so this can be done before play. */
export function searchRounds({ options, rolls: first }: State, vocabulary: Vocabulary): RoundSearch[] {
  const chance = new Chance(first);
  return Array.from({ length: roundCount(options) }, () => {
    const rolls = [...chance.stream];
    const rerolls = options.rich ? countRerolls(options, rolls, vocabulary) : 0;
    const tray = rollAfter(rerolls, options, chance);
    return { rolls, rerolls, tray, words: vocabulary.wordsOn(tray) };
  });
}

/** All the matches of a race ask for the same count, which takes up to thirty searches. */
let lastRerolls: { readonly key: string; readonly count: number } | undefined;

function rerollsFor({ options, rolls }: State, vocabulary: Vocabulary): number {
  const key = JSON.stringify([options, rolls]);
  if (lastRerolls?.key !== key) lastRerolls = { key, count: countRerolls(options, rolls, vocabulary) };
  return lastRerolls.count;
}

/** `searched` is the result of `searchRounds`, if it has been called. Any other board is searched when it is needed. */
export function stamperOf(vocabulary: Vocabulary, searched: unknown = []): Stamper<Words> {
  const rounds = searched as readonly RoundSearch[];
  return {
    stamp(state, seat, move) {
      const turn = runningTurn(state, seat);
      if (move.type === "start") {
        const rolls = runningRound(state).length === 0 && seatsToPlay(state).length === 1;
        if (!rolls || !state.options.rich) return undefined;
        const round = rounds.find((known) => known.rolls.join() === state.rolls.join());
        return { rerolls: round?.rerolls ?? rerollsFor(state, vocabulary) };
      }
      if (!turn) return undefined;
      if (move.type === "word") return { spelling: vocabulary.spell(move.word) ?? null };
      const round = rounds.find(({ tray }) => tray.join() === turn.tray.join());
      return { missed: bestWords(wordsLeft(state, seat, round?.words ?? vocabulary.wordsOn(turn.tray))) };
    },
  };
}
