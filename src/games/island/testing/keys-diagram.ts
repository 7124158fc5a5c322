// Test helpers for the Keys rules: build a state from a text diagram, and play moves written as text.

import { allCells, columnOf, parseCellName, rowOf } from "../../../kernel/grid.ts";
import { seedFromText } from "../../../kernel/random.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { ELEMENTS, SIDE } from "../rules/island.ts";
import rules from "../rules/keys/index.ts";
import type { KeysState } from "../rules/keys/state.ts";

export const cellNamed = (name: string) => parseCellName(SIDE, name);

export function startKeys(options = {}, seats = 4, seed = "diagram"): KeysState {
  return rules.start(accepted(checkSetup(rules, options, seats)), seats, seedFromText(seed));
}

/**
 * Builds a state from a diagram of the island's top left; the other tiles are dry. `~` is flooded, `#` sunk, `H` the
 * heliport, `a w e f` the artefacts and digits the explorers. An artefact that is left out counts as taken. `held`
 * lists each seat's keys, as in "ff w".
 */
export function keysStateOf(diagram: string, { held = "", seed = "diagram", ...options } = {}): KeysState {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const symbols = allCells(SIDE).map((cell) => rows[rowOf(SIDE, cell)]?.[columnOf(SIDE, cell)] ?? ".");
  const pawns = ["1", "2", "3", "4"]
    .map((digit) => symbols.findIndex((symbol) => symbol.includes(digit)))
    .filter((cell) => cell >= 0);
  const tiles = symbols.map((symbol) => ({
    place: symbol.includes("H") ? "heliport" : "forest",
    level: symbol.includes("#") ? "sunk" : symbol.includes("~") ? "flooded" : "dry",
    artefact: ELEMENTS.find((element) => symbol.includes(element[0])),
  }));
  const taken = ELEMENTS.filter((element) => !tiles.some(({ artefact }) => artefact === element));
  const hands = pawns.map((_, seat) => {
    const keys = [...(held.split(" ")[seat] ?? "")];
    return Object.fromEntries(ELEMENTS.map((element) => [element, keys.filter((key) => key === element[0]).length]));
  });
  const state = startKeys(options, pawns.length, seed);
  return { ...state, position: { ...state.position, island: { tiles, pawns, taken }, hands } };
}

/** Parses a move such as `move A2`, `dry A1`, `give 2 fire`, `search`, `take` or `end`. */
export function moveOf(notation: string) {
  const [type, target, element] = notation.split(" ");
  if (type === "give") return { type, to: Number(target) - 1, element };
  return target ? { type, cell: cellNamed(target) } : { type };
}

export const attempt = (state: KeysState, notation: string) =>
  rules.play(state, state.position.active, moveOf(notation));

export function after(state: KeysState, notations: string): KeysState {
  return notations.split(", ").reduce((next, notation) => accepted(attempt(next, notation), notation).state, state);
}
