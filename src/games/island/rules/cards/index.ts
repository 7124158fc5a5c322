import type { Refusal, Rules, Seat, Step } from "../../../../kernel/game.ts";
import { Chance } from "../../../../kernel/random.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { COMMON_RULES, counted, type RuleSet } from "../rule-set.ts";
import { isSpecial } from "./decks.ts";
import { drawOn } from "./draws.ts";
import { afterMove, eventsOfMove } from "./effects.ts";
import { type Move, moveSchema, refuseMove } from "./moves.ts";
import { checkOptions, start } from "./setup.ts";
import { callOf, type Figure, handOf, type Position, type Voyage } from "./voyage.ts";

export interface Cards extends RuleSet {
  readonly state: Voyage;
  readonly move: Move;
  readonly view: Position;
}

const FIGURE_OF: Readonly<Partial<Record<Move["type"], Figure>>> = {
  move: "steps",
  fly: "steps",
  lead: "steps",
  dry: "dried",
  give: "cardsGiven",
  take: "artefacts",
  sandbags: "specials",
  helicopter: "specials",
  leave: "specials",
};

function play(state: Voyage, seat: Seat, move: Move): Result<Step<Cards>, Refusal> {
  const refusal = refuseMove(state.position, seat, move);
  if (refusal) return fail(refusal);
  const [treasures, floods] = [new Chance(state.treasures), new Chance(state.floods)];
  const { position, events } = drawOn(afterMove(state.position, seat, move), treasures, floods);
  const figure = FIGURE_OF[move.type];
  const figures = figure ? counted(state.figures, seat, figure) : state.figures;
  return ok({
    state: { position, figures, treasures: treasures.stream, floods: floods.stream },
    events: [...eventsOfMove(state.position, seat, move), ...events],
  });
}

const cards: Rules<Cards> = {
  ...COMMON_RULES,
  move: moveSchema,
  checkOptions,
  start,
  play,
  waitingFor: ({ position }) => callOf(position).seats,
  mayInterrupt: ({ position }, seat) => handOf(position, seat).some(isSpecial),
  scoring: ({ level, shape }, explorers) => ({ mode: { level, shape, explorers }, stat: "turns", toWin: true }),
};

export default cards;
