import { allCells, columnOf, parseCellName, rowOf } from "../../../kernel/grid.ts";
import { seedFromText } from "../../../kernel/random.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { ELEMENTS, SIDE } from "../rules/island.ts";
import type { Expedition } from "../rules/keys/expedition.ts";
import rules from "../rules/keys/index.ts";

export const cellNamed = (name: string) => parseCellName(SIDE, name);

export function startWith(options = {}, seats = 4, seed = "diagram"): Expedition {
  return rules.start(accepted(checkSetup(rules, options, seats)), seats, seedFromText(seed));
}

/**
 * A diagram is the top left of the island, and the rest is dry. `~` is flooded, `#` sunk, `H` the heliport, `a w e f`
 * the artefacts and digits the explorers. An artefact that is left out is taken. `held` gives each seat's keys, as "ff w".
 */
export function expeditionOf(diagram: string, { held = "", seed = "diagram", ...options } = {}): Expedition {
  const rows = diagram
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const signs = allCells(SIDE).map((cell) => rows[rowOf(SIDE, cell)]?.[columnOf(SIDE, cell)] ?? ".");
  const pawns = ["1", "2", "3", "4"]
    .map((digit) => signs.findIndex((sign) => sign.includes(digit)))
    .filter((cell) => cell >= 0);
  const tiles = signs.map((sign) => ({
    place: sign.includes("H") ? "heliport" : "forest",
    level: sign.includes("#") ? "sunk" : sign.includes("~") ? "flooded" : "dry",
    artefact: ELEMENTS.find((element) => sign.includes(element[0])),
  }));
  const taken = ELEMENTS.filter((element) => !tiles.some(({ artefact }) => artefact === element));
  const hands = pawns.map((_, seat) => {
    const keys = [...(held.split(" ")[seat] ?? "")];
    return Object.fromEntries(ELEMENTS.map((element) => [element, keys.filter((key) => key === element[0]).length]));
  });
  const state = startWith(options, pawns.length, seed);
  return { ...state, position: { ...state.position, island: { tiles, pawns, taken }, hands } };
}

/** An order reads `move A2`, `dry A1`, `give 2 fire`, `search`, `take` or `end`. */
export function moveOf(order: string) {
  const [type, target, element] = order.split(" ");
  if (type === "give") return { type, to: Number(target) - 1, element };
  return target ? { type, cell: cellNamed(target) } : { type };
}

export const attempt = (state: Expedition, order: string) => rules.play(state, state.position.active, moveOf(order));

export function after(state: Expedition, orders: string): Expedition {
  return orders.split(", ").reduce((next, order) => accepted(attempt(next, order), order).state, state);
}
