// Test helpers for the Cards rules: build a state from a text diagram, and play moves written as text.

import { seedFromText } from "../../../kernel/random.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { HELD_CARDS, TREASURE_DECK, without } from "../rules/cards/decks.ts";
import cards from "../rules/cards/index.ts";
import { cellNamed, keysStateOf } from "./keys-diagram.ts";

export const startCards = (options = {}, seats = 2, seed = "diagram") =>
  cards.start(accepted(checkSetup(cards, { rules: "cards", ...options }, seats)), seats, seedFromText(seed));

const cardsOf = (letters) => [...letters].map((letter) => [...HELD_CARDS, "rise"].find((card) => card[0] === letter));

/**
 * Builds a state from the same diagram as `keysStateOf`, with `-` for the open sea. `held` lists each seat's cards by
 * their initials, as in "ffh s". `deck` is the whole treasure deck, and `floods` the first flood cards, in order.
 */
export function cardsStateOf(
  diagram,
  { roles = ["messenger", "engineer"], held = "", deck = "", floods = "", ...changes } = {},
) {
  const { island } = keysStateOf(diagram.replaceAll("-", "#")).position;
  const symbols = diagram
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const tiles = island.tiles.map((tile, cell) =>
    symbols[Math.floor(cell / 6)]?.[cell % 6] === "-" ? { ...tile, place: "sea" } : tile,
  );
  const state = startCards({ roles }, island.pawns.length);
  const hands = island.pawns.map((_, seat) => cardsOf(held.split(" ")[seat] ?? ""));
  const first = floods.split(" ").filter(Boolean).map(cellNamed);
  const rest = [...tiles.keys()].filter((cell) => tiles[cell].level !== "sunk" && !first.includes(cell));
  const treasureDeck = deck
    ? cardsOf(deck)
    : without(TREASURE_DECK, ...hands.flat()).filter((card) => card.length < 6 && card !== "rise");
  const floodDeck = [...first.map((cell) => [cell]), rest];
  return {
    ...state,
    position: {
      ...state.position,
      island: { ...island, tiles },
      hands,
      treasureDeck,
      floodDeck,
      floodDiscards: [],
      ...changes,
    },
  };
}

/**
 * Plays a move such as `move A2`, `lead 2 B1`, `give 2 fire`, `helicopter 12 C3`, `discard air` or `pass`. A prefix
 * such as `2:` names the seat.
 */
export function attempt(state, text) {
  const [, seat = state.position.active + 1, rest] = /^(?:(\d): )?(.*)$/.exec(text);
  const [type, first, second] = rest.split(" ");
  const shapes = {
    lead: () => ({ who: first - 1, cell: cellNamed(second) }),
    give: () => ({ to: first - 1, element: second }),
    helicopter: () => ({ seats: [...first].map((digit) => digit - 1), cell: cellNamed(second) }),
    discard: () => ({ card: first }),
    pass: () => ({ window: first ? Number(first) : state.position.draws }),
  };
  return cards.play(state, seat - 1, { type, ...(shapes[type]?.() ?? (first && { cell: cellNamed(first) })) });
}

export const after = (state, moves) =>
  moves.split(", ").reduce((next, text) => accepted(attempt(next, text), text).state, state);
