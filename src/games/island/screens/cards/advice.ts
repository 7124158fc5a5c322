// Works out what the Cards match screen should suggest: which special card could help, and what to do next.

import type { Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import type { KeyUnder } from "../../../../kernel/translate.ts";
import { CARDS_PER_ARTEFACT, type Special } from "../../rules/cards/decks.ts";
import { drawFlood } from "../../rules/cards/draws.ts";
import type { Move } from "../../rules/cards/moves.ts";
import { handOf, type Position, pendingDecision } from "../../rules/cards/state.ts";
import { criticalTiles } from "../../rules/flooding.ts";
import { artefactAt, isReadyToLeave, missingArtefacts, tileAt } from "../../rules/island.ts";

/**
 * Returns which of these seats should play a special card. A seat that must decide now (to discard, say) is preferred.
 */
export function holderOf(position: Position, seats: readonly Seat[], card: Special): Seat | undefined {
  const holders = seats.filter((seat) => handOf(position, seat).includes(card));
  return holders.find((seat) => pendingDecision(position).seats.includes(seat)) ?? holders[0];
}

/** The vital tiles that the next flood card could sink, and that these seats hold a special card against. */
export function savableTiles(position: Position, seats: readonly Seat[]): Cell[] {
  const { island, drawing, floodDeck } = position;
  const holds = (card: Special): boolean => holderOf(position, seats, card) !== undefined;
  if (drawing?.deck !== "flood") return [];
  return (floodDeck[0] ?? []).filter((cell) => {
    if (tileAt(island, cell).level !== "flooded") return false;
    const { ending } = drawFlood(position, cell).position;
    if (ending?.reason === "drowned") return holds("sandbags") || holds("helicopter");
    return holds("sandbags") && (ending !== undefined || artefactAt(island, cell) !== undefined);
  });
}

export function canLeave(position: Position, seats: readonly Seat[]): boolean {
  return isReadyToLeave(position.island) && holderOf(position, seats, "helicopter") !== undefined;
}

/** Returns the key, under `prompt.`, of a simple suggestion for the active explorer. */
export function advise(position: Position, legal: readonly Move[]): KeyUnder<"prompt"> {
  const { island, actionsLeft, active } = position;
  const missing = missingArtefacts(island);
  const danger = criticalTiles(island);
  const hand = handOf(position, active);
  if (actionsLeft === 0) return "end";
  if (legal.some(({ type }) => type === "take")) return "take";
  if (legal.some((move) => move.type === "dry" && danger.includes(move.cell))) return "rescue";
  if (isReadyToLeave(island)) return "awaitHelicopter";
  if (missing.length === 0) return "leave";
  const hasSet = missing.some((element) => hand.filter((card) => card === element).length >= CARDS_PER_ARTEFACT);
  return hasSet ? "fetchCards" : "collect";
}
