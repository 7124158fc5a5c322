// What each viewer may see of a Naval Battle match. The opponent's hidden pieces are removed here.

import type { Seat, Viewer } from "../../../kernel/game.ts";
import { type Battle, isSunk, type Side, sideOf, turnsPlayed } from "./battle.ts";
import type { Options } from "./options.ts";
import type { Trap } from "./pieces.ts";

/**
 * One side as a viewer sees it. An opponent's side lists only sunk ships, sprung traps and items found on the island.
 */
export type SideView = Omit<Side, "attacks">;

export interface View {
  readonly options: Options;
  readonly sides: readonly SideView[];
  readonly attacker: Seat;
  readonly turn: number;
  readonly laying: Trap | null;
}

/** Sorts pieces by cell, since the order in which their owner listed them is not public. */
function byCell<Piece extends { readonly cell: number }>(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => a.cell - b.cell);
}

function viewSide(side: Side, open: boolean): SideView {
  const { placed, marks, echoes, weapons, displaced } = side;
  const ships = open ? side.ships : byCell(side.ships.filter((ship) => isSunk(side, ship)));
  const items = open ? side.items : byCell(side.items.filter((item) => marks[item.cell] !== "unknown"));
  return { placed, marks, echoes, weapons, displaced, ships, items };
}

export function view(battle: Battle, viewer: Viewer): View {
  const { options, attacker, laying } = battle;
  return {
    options,
    sides: battle.sides.map((side, seat) => viewSide(side, viewer === seat || viewer === "all")),
    attacker,
    turn: turnsPlayed(sideOf(battle, attacker)) + (laying ? 0 : 1),
    laying: laying ?? null,
  };
}
