// Sunken Island's Keys rule set, in which explorers search for keys and random tiles flood after each turn.

import type { Rules } from "../../../../kernel/game.ts";
import { COMMON_RULES, type RuleSet } from "../rule-set.ts";
import { type Move, moveSchema } from "./actions.ts";
import { presetOf } from "./difficulty.ts";
import { play } from "./play.ts";
import { type KeysState, type Position, start } from "./state.ts";

export interface Keys extends RuleSet {
  readonly state: KeysState;
  readonly move: Move;
  readonly view: Position;
}

const keys: Rules<Keys> = {
  ...COMMON_RULES,
  move: moveSchema,
  start,
  play,
  waitingFor: ({ position }) => [position.active],
  scoring({ floods, chance, keys, strict }, explorers) {
    const difficulty = { floods, chance, keys, strict };
    const preset = presetOf(difficulty);
    return { mode: { ...(preset ? { preset } : difficulty), explorers }, stat: "turns", toWin: true };
  },
};

export default keys;
