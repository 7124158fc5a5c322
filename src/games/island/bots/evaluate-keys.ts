// The easy Keys bot's evaluation function. It returns a cost in actions (lower is better).

import type { Cell } from "../../../kernel/grid.ts";
import {
  ACTIONS_PER_TURN,
  type Element,
  heliportOf,
  isReadyToLeave,
  missingArtefacts,
  pawnOf,
  tileAt,
} from "../rules/island.ts";
import { handOf, type Position } from "../rules/keys/state.ts";
import type { Distance } from "./distances.ts";

// Every weight is a number of actions.
const LOSS = 40;
const MISSING_KEY = 4;
const ARTEFACT_LEFT = 4;
/** The assumed length of the walk to an artefact, while nobody holds one of its keys. */
const USUAL_WALK = 5;
const FLOODED_TILE = 0.2;
const FLOODED_NEAR_VITAL = 0.5;
/** The cost of each step between an explorer and the heliport, indexed by the number of artefacts taken. */
const HELIPORT_STEP = [0.1, 0.15, 0.25, 0.4, 1];

/** The cheapest way for someone to gather an artefact's keys, from team-mates or by searching, and bring them to it. */
function artefactCost(position: Position, element: Element, artefactCell: Cell, distance: Distance): number {
  const { island, options } = position;
  const costs = island.pawns.map((pawn, seat) => {
    const held = handOf(position, seat)[element];
    if (held === 0) return options.keys * MISSING_KEY + USUAL_WALK;
    const missing = Math.max(0, options.keys - held);
    const savings = position.hands.map((hand, other) =>
      other === seat
        ? 0
        : Math.min(missing, hand[element]) * Math.max(0, MISSING_KEY - 1 - distance(pawnOf(island, other), pawn) / 2),
    );
    return missing * MISSING_KEY - Math.max(...savings) + distance(pawn, artefactCell);
  });
  return ARTEFACT_LEFT + Math.min(...costs);
}

/** How many flood phases come after this turn before anyone could dry a tile. */
function phasesBeforeDrying({ island: { pawns }, active }: Position, cell: Cell, distance: Distance): number {
  const waits = pawns.map((pawn, seat) => {
    const untilTurn = ((seat - active + pawns.length - 1) % pawns.length) + 1;
    return untilTurn + pawns.length * Math.floor(Math.max(0, distance(pawn, cell) - 1) / ACTIONS_PER_TURN);
  });
  return Math.min(...waits);
}

/** Returns the cost of ending the turn here: the work that is left, plus the risk of losing a vital tile. */
export function evaluateKeys(position: Position, distance: Distance): number {
  const { island, options } = position;
  if (isReadyToLeave(island)) return -LOSS;
  const heliport = heliportOf(island);
  const artefactTiles = missingArtefacts(island).map((element) => ({
    element,
    cell: island.tiles.findIndex(({ artefact }) => artefact === element),
  }));
  const vital = [heliport, ...artefactTiles.map(({ cell }) => cell)];
  const floodChance = options.floods / island.tiles.filter(({ level }) => level !== "sunk").length;

  let total = 0;
  for (const { element, cell } of artefactTiles) total += artefactCost(position, element, cell, distance);
  for (const pawn of island.pawns) total += distance(pawn, heliport) * (HELIPORT_STEP[island.taken.length] ?? 1);
  for (const cell of vital) {
    const floodsAhead = floodChance * phasesBeforeDrying(position, cell, distance);
    total += LOSS * (tileAt(island, cell).level === "flooded" ? floodsAhead : floodsAhead ** 2 / 2);
  }
  island.tiles.forEach(({ level }, cell) => {
    if (level === "flooded")
      total += vital.some((goal) => distance(cell, goal) <= 1) ? FLOODED_NEAR_VITAL : FLOODED_TILE;
  });
  return total;
}
