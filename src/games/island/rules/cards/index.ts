// Sunken Island's Cards rule set, played with a treasure deck, a flood deck and a role for each explorer.

import type { Refusal, Rules, Seat, Step } from "../../../../kernel/game.ts";
import { Chance } from "../../../../kernel/random.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";
import { COMMON_RULES, incrementStat, type RuleSet } from "../rule-set.ts";
import { isSpecial } from "./decks.ts";
import { drawUntilDecision } from "./draws.ts";
import { afterMove, eventsOfMove } from "./effects.ts";
import { type Move, moveSchema, refuseMove } from "./moves.ts";
import { checkOptions, start } from "./setup.ts";
import { type CardsState, handOf, type Position, pendingDecision, type StatName } from "./state.ts";

export interface Cards extends RuleSet {
  readonly state: CardsState;
  readonly move: Move;
  readonly view: Position;
}

/** The stat that each type of move adds to. */
const STAT_OF: Readonly<Partial<Record<Move["type"], StatName>>> = {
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

function play(state: CardsState, seat: Seat, move: Move): Result<Step<Cards>, Refusal> {
  const refusal = refuseMove(state.position, seat, move);
  if (refusal) return fail(refusal);
  const [treasures, floods] = [new Chance(state.treasures), new Chance(state.floods)];
  const { position, events } = drawUntilDecision(afterMove(state.position, seat, move), treasures, floods);
  const stat = STAT_OF[move.type];
  const figures = stat ? incrementStat(state.figures, seat, stat) : state.figures;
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
  waitingFor: ({ position }) => pendingDecision(position).seats,
  mayInterrupt: ({ position }, seat) => handOf(position, seat).some(isSpecial),
  scoring: ({ level, shape }, explorers) => ({ mode: { level, shape, explorers }, stat: "turns", toWin: true }),
};

export default cards;
