import { type Rules, seatsUpTo } from "../../../kernel/game.ts";
import type { IslandEvent } from "./events.ts";
import { MAX_EXPLORERS, type Move, moveSchema } from "./keys/actions.ts";
import { presetOf } from "./keys/difficulty.ts";
import { type Expedition, FIGURES, type Position, start } from "./keys/expedition.ts";
import { play } from "./keys/play.ts";
import { type Options, optionsSchema } from "./options.ts";

export interface SunkenIsland {
  readonly options: Options;
  readonly state: Expedition;
  readonly move: Move;
  readonly stamp: undefined;
  readonly view: Position;
  readonly event: IslandEvent;
}

const rules: Rules<SunkenIsland> = {
  version: 1,
  options: optionsSchema,
  move: moveSchema,
  cooperative: true,
  undoable: true,
  seats: () => ({ min: 2, max: MAX_EXPLORERS }),
  start,
  play,
  view: ({ position }) => position,
  waitingFor: ({ position }) => [position.active],
  outcome: ({ position: { ending, hands } }) =>
    ending && { winners: ending.reason === "escaped" ? seatsUpTo(hands.length) : [], reason: ending.reason },
  stats: ({ figures, position }) => ({
    turns: figures.map(() => position.turn),
    ...Object.fromEntries(FIGURES.map((name) => [name, figures.map((own) => own[name])])),
  }),
  scoring({ rules: _, ...difficulty }, explorers) {
    const preset = presetOf(difficulty);
    return { mode: { ...(preset ? { preset } : difficulty), explorers }, stat: "turns", toWin: true };
  },
};

export default rules;
