// Plays one move under the Keys rules, and returns the new state with its events.

import type { Refusal, Seat } from "../../../../kernel/game.ts";
import { Chance } from "../../../../kernel/random.ts";
import { fail, must, ok, type Result } from "../../../../kernel/result.ts";
import type { ActionEvent, IslandEvent } from "../events.ts";
import { artefactAt, missingArtefacts, pawnOf, tileRefAt } from "../island.ts";
import { incrementStat } from "../rule-set.ts";
import { type Action, afterAction, type Move, refuseAction } from "./actions.ts";
import { endTurn, escapeFrom } from "./floods.ts";
import { type KeysState, type Position, type StatName, withKeys } from "./state.ts";

interface KeysStep {
  readonly state: KeysState;
  readonly events: readonly IslandEvent[];
}

const STAT_OF: Readonly<Record<ActionEvent["type"], StatName>> = {
  moved: "steps",
  dried: "dried",
  searched: "searches",
  gave: "keysGiven",
  took: "artefacts",
};

function eventOfAction({ island, active: seat, options }: Position, action: Action, chance: Chance): ActionEvent {
  const cell = pawnOf(island, seat);
  switch (action.type) {
    case "move":
      return { type: "moved", seat, ...tileRefAt(island, action.cell) };
    case "dry":
      return { type: "dried", seat, ...tileRefAt(island, action.cell) };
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

function act(state: KeysState, seat: Seat, action: Action): KeysStep {
  const chance = new Chance(state.searches);
  const event = eventOfAction(state.position, action, chance);
  const found = event.type === "searched" && event.found;
  const acted = afterAction(state.position, action);
  const position = found ? withKeys(acted, seat, found, 1) : { ...acted, ending: escapeFrom(acted.island) };
  const done = incrementStat(state.figures, seat, STAT_OF[event.type]);
  const figures = found ? incrementStat(done, seat, "keysFound") : done;
  return { state: { ...state, position, figures, searches: chance.stream }, events: [event] };
}

/** A turn ends only with an `end` move, so that even the third action can be undone. */
export function play(state: KeysState, seat: Seat, move: Move): Result<KeysStep, Refusal> {
  if (move.type === "end") {
    const chance = new Chance(state.floods);
    const { position, events } = endTurn(state.position, chance);
    return ok({ state: { ...state, position, floods: chance.stream }, events });
  }
  const refusal = refuseAction(state.position, move);
  return refusal ? fail(refusal) : ok(act(state, seat, move));
}
