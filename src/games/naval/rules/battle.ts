// The state of a Naval Battle match (each player's grid, pieces and weapons) and its events.

import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { Stream } from "../../../kernel/random.ts";
import { must } from "../../../kernel/result.ts";
import type { Options } from "./options.ts";
import type { ItemKind, Layout, Ship, Trap, Weapon } from "./pieces.ts";

/** What both players know of a cell. A cell is called unresolved while its mark is `"unknown"`. */
export type CellMark = "unknown" | "miss" | "hit" | "sunk" | "searched" | Trap;

/** The result of a sonar: how many cells of the 3×3 square round `cell` hold a ship or a black hole. */
export interface Echo {
  readonly cell: Cell;
  readonly count: number;
}

/** One player's grid, and what that player holds. */
export interface Side extends Layout {
  readonly placed: boolean;
  readonly marks: readonly CellMark[];
  /** The opponent's sonar counts on this grid. */
  readonly echoes: readonly Echo[];
  readonly weapons: { readonly bomb: number; readonly sonar: number };
  /** How many of this player's next attacks a tornado will displace. */
  readonly displaced: number;
  readonly attacks: readonly Attack[];
}

export interface Battle {
  readonly options: Options;
  readonly sides: readonly Side[];
  readonly attacker: Seat;
  /** A trap that the attacker found on the island, and must lay before the turn passes. */
  readonly laying?: Trap;
  /** The random stream that decides where a tornado sends an attack. */
  readonly winds: Stream;
}

/** What an attack did on one cell of `owner`'s grid. */
export type Effect = { readonly owner: Seat; readonly cell: Cell } & (
  | { readonly type: "miss" | "hit" | "nothing" }
  | { readonly type: "sunk"; readonly ship: Ship }
  | { readonly type: "trap"; readonly trap: Trap }
  | { readonly type: "echo"; readonly count: number }
  | { readonly type: "search"; readonly found: ItemKind | null }
);

/** One missile, bomb or sonar. The missiles of a salvo share a `turn`. */
export interface Attack {
  readonly type: "attack";
  readonly reveals: true;
  readonly seat: Seat;
  readonly turn: number;
  readonly weapon: Weapon;
  readonly aimed: Cell;
  /** The cell where the attack landed. It differs from `aimed` under a tornado. */
  readonly landed: Cell;
  readonly effects: readonly Effect[];
  /** Where ships must be apart, the cells round a new wreck that were marked. In a salvo, the last missile lists them. */
  readonly marked?: readonly { readonly owner: Seat; readonly cell: Cell; readonly trap?: Trap }[];
}

export type NavalEvent =
  | Attack
  | { readonly type: "placed"; readonly seat: Seat }
  | { readonly type: "trap-laid" | "trap-lost"; readonly seat: Seat; readonly trap: Trap };

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function sideOf(battle: Battle, seat: Seat): Side {
  return must(battle.sides[seat]);
}

export function withSide(battle: Battle, seat: Seat, changes: Partial<Side>): Battle {
  return { ...battle, sides: battle.sides.with(seat, { ...sideOf(battle, seat), ...changes }) };
}

export function isSunk({ marks }: Pick<Side, "marks">, ship: Ship): boolean {
  return marks[ship.cell] === "sunk";
}

export function isDefeated(side: Side): boolean {
  return side.ships.length > 0 && side.ships.every((ship) => isSunk(side, ship));
}

export function isHit({ type }: Effect): boolean {
  return type === "hit" || type === "sunk";
}

/** Whether an attack damaged one of the opponent's ships. */
export function hitsOpponent({ seat, effects }: Attack): boolean {
  return effects.some((effect) => effect.owner !== seat && isHit(effect));
}

export function turnsPlayed({ attacks }: Side): number {
  return attacks.at(-1)?.turn ?? 0;
}
