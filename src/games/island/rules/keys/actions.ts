// The actions of the Keys rules (move, dry, search, give, take): which are legal, and what each does.

import * as v from "valibot";
import type { Refusal } from "../../../../kernel/game.ts";
import { must } from "../../../../kernel/result.ts";
import {
  artefactAt,
  dryableFrom,
  ELEMENTS,
  missingArtefacts,
  pawnOf,
  refuseDrying,
  refuseStep,
  stepsFrom,
  withLevel,
  withPawn,
} from "../island.ts";
import { COMMON_MOVES } from "../moves.ts";
import { handOf, type Position, withKeys } from "./state.ts";

export const moveSchema = v.variant("type", [...COMMON_MOVES, v.object({ type: v.literal("search") })]);

export type Move = Readonly<v.InferOutput<typeof moveSchema>>;
export type Action = Exclude<Move, { type: "end" }>;

export function refuseAction(position: Position, action: Action): Refusal | undefined {
  const { island, active, options } = position;
  const here = pawnOf(island, active);
  const hand = handOf(position, active);
  if (position.actionsLeft === 0) return { code: "no-action-left" };
  switch (action.type) {
    case "move":
      return refuseStep(island, stepsFrom(island, here), action.cell);
    case "dry":
      return refuseDrying(island, dryableFrom(island, here), action.cell);
    case "search":
      return missingArtefacts(island).length > 0 ? undefined : { code: "nothing-to-find" };
    case "give":
      if (action.to === active || island.pawns[action.to] !== here) return { code: "nobody-here" };
      return hand[action.element] > 0 ? undefined : { code: "no-such-key" };
    case "take": {
      const artefact = artefactAt(island, here);
      if (!artefact) return { code: "no-artefact-here" };
      return hand[artefact] >= options.keys
        ? undefined
        : { code: "keys-missing", count: options.keys - hand[artefact] };
    }
  }
}

export function legalActions(position: Position): Action[] {
  const { island, active } = position;
  const here = pawnOf(island, active);
  const candidates: Action[] = [
    { type: "take" },
    ...dryableFrom(island, here).map((cell) => ({ type: "dry", cell }) as const),
    ...stepsFrom(island, here).map((cell) => ({ type: "move", cell }) as const),
    ...island.pawns.flatMap((cell, to) =>
      cell === here && to !== active ? ELEMENTS.map((element) => ({ type: "give", to, element }) as const) : [],
    ),
    { type: "search" },
  ];
  return candidates.filter((action) => !refuseAction(position, action));
}

/** Returns the position after a legal action. The result of a search is random, so the caller adds the key found. */
export function afterAction(before: Position, action: Action): Position {
  const { island, active, options } = before;
  const position = { ...before, actionsLeft: before.actionsLeft - 1 };
  switch (action.type) {
    case "move":
      return { ...position, island: withPawn(island, active, action.cell) };
    case "dry":
      return { ...position, island: withLevel(island, action.cell, "dry") };
    case "search":
      return position;
    case "give":
      return withKeys(withKeys(position, active, action.element, -1), action.to, action.element, 1);
    case "take": {
      const artefact = must(artefactAt(island, pawnOf(island, active)));
      const paid = withKeys(position, active, artefact, -options.keys);
      return { ...paid, island: { ...island, taken: [...island.taken, artefact] } };
    }
  }
}
