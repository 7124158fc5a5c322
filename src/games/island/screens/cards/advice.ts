import type { Seat } from "../../../../kernel/game.ts";
import type { Cell } from "../../../../kernel/grid.ts";
import { CARDS_PER_ARTEFACT, type Special } from "../../rules/cards/decks.ts";
import { drawFlood } from "../../rules/cards/draws.ts";
import type { Move } from "../../rules/cards/moves.ts";
import { handOf, type Position, pendingDecision } from "../../rules/cards/state.ts";
import { criticalTiles } from "../../rules/flooding.ts";
import { artefactAt, isReadyToLeave, missingArtefacts, tileAt } from "../../rules/island.ts";

/** Which of these seats would play a special card: one who must lose a card anyway, before any other. */
export function holderOf(position: Position, seats: readonly Seat[], card: Special): Seat | undefined {
  const holders = seats.filter((seat) => handOf(position, seat).includes(card));
  return holders.find((seat) => pendingDecision(position).seats.includes(seat)) ?? holders[0];
}

/** The tiles that matter, that the next card could sink, and for which these seats hold a remedy. */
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

/** What the explorer whose turn it is might think of first. */
export function advise(position: Position, legal: readonly Move[]): string {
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
