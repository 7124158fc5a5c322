// The treasure deck and the water levels of Sunken Island's Cards rules, with helpers for lists of cards.

import { must } from "../../../../kernel/result.ts";
import { ELEMENTS } from "../island.ts";

export const SPECIALS = ["helicopter", "sandbags"] as const;
export const HELD_CARDS = [...ELEMENTS, ...SPECIALS] as const;

export type Special = (typeof SPECIALS)[number];
export type Card = (typeof HELD_CARDS)[number] | "rise";

export const HAND_LIMIT = 5;
export const CARDS_PER_ARTEFACT = 4;
export const TREASURES_PER_TURN = 2;

const copies = (count: number, card: Card): Card[] => Array<Card>(count).fill(card);

export const TREASURE_DECK: readonly Card[] = [
  ...ELEMENTS.flatMap((element) => copies(5, element)),
  ...copies(3, "helicopter"),
  ...copies(2, "sandbags"),
  ...copies(3, "rise"),
];

/** The difficulty levels. Novice starts with the water at mark 1, and each later level one mark higher. */
export const LEVELS = ["novice", "normal", "elite", "legendary"] as const;

/** How many flood cards are drawn per turn at each water mark, from mark 1. The mark after the last loses the match. */
export const FLOODS_BY_MARK: readonly number[] = [2, 2, 3, 3, 3, 4, 4, 5, 5];
export const FATAL_MARK = FLOODS_BY_MARK.length + 1;

export function floodsAt(water: number): number {
  return must(FLOODS_BY_MARK[Math.min(water, FLOODS_BY_MARK.length) - 1]);
}

export function isSpecial(card: Card): card is Special {
  return card === "helicopter" || card === "sandbags";
}

export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => TREASURE_DECK.indexOf(a) - TREASURE_DECK.indexOf(b));
}

/** Returns the pile with one copy of each item removed. */
export function without<Item>(pile: readonly Item[], ...items: readonly Item[]): Item[] {
  return items.reduce((rest, item) => rest.toSpliced(rest.indexOf(item), 1), [...pile]);
}
