import type { Refusal, Seat, Step } from "../../../../kernel/game.ts";
import { Chance } from "../../../../kernel/random.ts";
import { fail, must, ok, type Result } from "../../../../kernel/result.ts";
import type { Deed } from "../events.ts";
import { artefactAt, missingArtefacts, pawnOf, spotAt } from "../island.ts";
import { counted } from "../rule-set.ts";
import { type Action, afterAction, type Move, refuseAction } from "./actions.ts";
import { type Expedition, type Figure, type Position, withKeys } from "./expedition.ts";
import type { Keys } from "./index.ts";
import { endTurn, escapeFrom } from "./tide.ts";

const FIGURE_OF: Readonly<Record<Deed["type"], Figure>> = {
  moved: "steps",
  dried: "dried",
  searched: "searches",
  gave: "keysGiven",
  took: "artefacts",
};

function deedOf({ island, active: seat, options }: Position, action: Action, chance: Chance): Deed {
  const cell = pawnOf(island, seat);
  switch (action.type) {
    case "move":
      return { type: "moved", seat, ...spotAt(island, action.cell) };
    case "dry":
      return { type: "dried", seat, ...spotAt(island, action.cell) };
    case "give":
      return { type: "gave", seat, cell, to: action.to, element: action.element };
    case "take":
      return { type: "took", seat, cell, element: must(artefactAt(island, cell)) };
    case "search": {
      const found = chance.happens(options.chance / 100) ? chance.pick(missingArtefacts(island)) : null;
      return { type: "searched", seat, cell, found, reveals: true };
    }
  }
}

function act(state: Expedition, seat: Seat, action: Action): Step<Keys> {
  const chance = new Chance(state.searches);
  const deed = deedOf(state.position, action, chance);
  const found = deed.type === "searched" && deed.found;
  const acted = afterAction(state.position, action);
  const position = found ? withKeys(acted, seat, found, 1) : { ...acted, ending: escapeFrom(acted.island) };
  const done = counted(state.figures, seat, FIGURE_OF[deed.type]);
  const figures = found ? counted(done, seat, "keysFound") : done;
  return { state: { ...state, position, figures, searches: chance.stream }, events: [deed] };
}

/** A turn ends only when its player says so, so that even the third action can be taken back. */
export function play(state: Expedition, seat: Seat, move: Move): Result<Step<Keys>, Refusal> {
  if (move.type === "end") {
    const chance = new Chance(state.floods);
    const { position, events } = endTurn(state.position, chance);
    return ok({ state: { ...state, position, floods: chance.stream }, events });
  }
  const refusal = refuseAction(state.position, move);
  return refusal ? fail(refusal) : ok(act(state, seat, move));
}
