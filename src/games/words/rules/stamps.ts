import * as v from "valibot";
import type { Seat, Stamper } from "../../../kernel/game.ts";
import type { Words } from "./index.ts";
import { fold } from "./letters.ts";
import type { Lexicon, Word } from "./lexicon.ts";
import { solve } from "./solver.ts";
import type { Tray } from "./tray.ts";
import { runningTurn, type View, wordsOf } from "./turns.ts";

export const MAX_TYPED = 40;
const MISSED_SHOWN = 8;

const spelling = v.pipe(v.string(), v.maxLength(MAX_TYPED));

/** A word's spelling, or null when the list lacks it; at the end of a turn, the best words missed. */
export const stampSchema = v.union([
  v.strictObject({ spelling: v.nullable(spelling) }),
  v.strictObject({ missed: v.pipe(v.array(spelling), v.maxLength(MISSED_SHOWN)) }),
]);

export type Stamp = v.InferOutput<typeof stampSchema>;

/** What the game may play or show for this seat: nothing offensive, and nothing that it has scored. */
export function wordsLeft(view: View, seat: Seat, tray: Tray, lexicon: Lexicon): Word[] {
  const scored = new Set(wordsOf(view, seat).map(fold));
  return solve(tray, lexicon).filter((word) => word.usage !== "offensive" && !scored.has(fold(word.spelling)));
}

/** The longest words that people know. Rare ones only make up the number. */
function bestOf(words: readonly Word[]): string[] {
  const longestFirst = (a: Word, b: Word): number => fold(b.spelling).length - fold(a.spelling).length;
  return words
    .toSorted((a, b) => Number(a.usage === "rare") - Number(b.usage === "rare") || longestFirst(a, b))
    .slice(0, MISSED_SHOWN)
    .sort(longestFirst)
    .map((word) => word.spelling);
}

export function stamperOf(lexicon: Lexicon): Stamper<Words> {
  return {
    stamp(state, seat, move) {
      const turn = runningTurn(state);
      if (!turn || move.type === "start") return undefined;
      if (move.type === "word") return { spelling: lexicon.spell(move.word) ?? null };
      return { missed: bestOf(wordsLeft(state, seat, turn.tray, lexicon)) };
    },
  };
}
