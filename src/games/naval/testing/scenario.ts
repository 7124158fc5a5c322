// Test helpers that set up a Naval Battle match from diagrams, and play moves written as text.

import { parseCellName } from "../../../kernel/grid.ts";
import { seedFromText, streamOf } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import { checkSetup } from "../../../kernel/setup.ts";
import { accepted } from "../../../kernel/testing/random-play.ts";
import { type Battle, withSide } from "../rules/battle.ts";
import rules from "../rules/index.ts";
import { ITEM_KINDS, SHIP_KINDS } from "../rules/pieces.ts";
import { parseLayout } from "./diagram.ts";

export const ME = 0;
export const THEM = 1;
const SEED = seedFromText("drill");

export function optionsOf(given = {}) {
  return accepted(checkSetup(rules, given, 2));
}

/**
 * Returns a battle with the diagrams' pieces placed. Without the island, each player also has three bombs and three
 * sonars.
 */
export function battleOf(theirs: string, { mine = theirs, size = 6, island = false, ...rest } = {}): Battle {
  const layouts = [mine, theirs].map((diagram) => parseLayout(size, diagram));
  const pieces = [...layouts[THEM].ships, ...layouts[THEM].items];
  const counts = [...SHIP_KINDS, ...ITEM_KINDS].map((kind) => [kind, pieces.filter((p) => p.kind === kind).length]);
  const options = optionsOf({
    ...Object.fromEntries(counts),
    ...(!island && { bomb: 3, sonar: 3 }),
    size,
    island,
    ...rest,
  });
  return layouts.reduce(
    (battle, layout, seat) => accepted(rules.play(battle, seat, { type: "place", ...layout })).state,
    rules.start(options, 2, SEED),
  );
}

/** Plays a move written as a cell to fire a missile at, or as a type and its cells: `B2`, `bomb B2`, `salvo A1+B2`. */
export function attempt(battle: Battle, notation: string, seat = ME) {
  const [names, type = "missile"] = notation.split(" ").reverse();
  const cells = names.split("+").map((name) => must(parseCellName(battle.options.size, name)));
  return rules.play({ ...battle, attacker: seat }, seat, type === "salvo" ? { type, cells } : { type, cell: cells[0] });
}

/** Plays several moves of one seat in a row, as if the opponent lost its turns. */
export function fire(battle: Battle, notations: string, seat = ME): Battle {
  return notations
    .split(", ")
    .reduce((next, notation) => accepted(attempt(next, notation, seat), notation).state, battle);
}

export function refusalTo(battle: Battle, notation: string): string | undefined {
  return attempt(battle, notation).error?.code;
}

export function lastAttack(battle: Battle) {
  return battle.sides[ME].attacks.at(-1);
}

export function withTornadoStream(battle: Battle, index: number): Battle {
  return { ...battle, winds: streamOf(SEED, `gust ${index}`) };
}

/** Plays a move under a tornado, with a random stream that displaces it to the cell `name`. */
export function displacedTo(battle: Battle, notation: string, name: string): Battle {
  const caught = withSide(battle, ME, { displaced: battle.sides[ME].displaced || 1 });
  for (let index = 0; index < 2000; index++) {
    const after = fire(withTornadoStream(caught, index), notation);
    if (lastAttack(after).landed === parseCellName(battle.options.size, name)) return after;
  }
  throw new Error(`No tornado carries ${notation} to ${name}`);
}
