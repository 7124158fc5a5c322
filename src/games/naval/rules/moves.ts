// Naval Battle's moves (place the fleet, attack, fire a salvo, lay a trap): their schema, and how each is played.

import * as v from "valibot";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { Chance } from "../../../kernel/random.ts";
import { fail, must, ok, type Result } from "../../../kernel/result.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { refuseAim, salvoSize, trapCells } from "./aim.ts";
import {
  type Attack,
  type Battle,
  hitsOpponent,
  type NavalEvent,
  opponentOf,
  sideOf,
  turnsPlayed,
  withSide,
} from "./battle.ts";
import { refuseLayout } from "./layout.ts";
import { MAX_SIZE } from "./options.ts";
import { ITEM_KINDS, type Layout, SHIP_KINDS, WEAPONS, type Weapon } from "./pieces.ts";
import { resolveAttack } from "./weapons.ts";
import { markAroundWrecks } from "./wrecks.ts";

/** The use of one weapon. */
export interface Shot {
  readonly type: Weapon;
  readonly cell: Cell;
}

export type Move =
  | ({ readonly type: "place" } & Layout)
  | Shot
  | { readonly type: "salvo"; readonly cells: readonly Cell[] }
  | { readonly type: "lay"; readonly cell: Cell };

const cellSchema = wholeNumber(0, MAX_SIZE * MAX_SIZE - 1);

export const moveSchema: v.GenericSchema<unknown, Move> = v.variant("type", [
  v.object({
    type: v.literal("place"),
    ships: v.array(v.object({ kind: v.picklist(SHIP_KINDS), cell: cellSchema, down: v.boolean() })),
    items: v.array(v.object({ kind: v.picklist(ITEM_KINDS), cell: cellSchema })),
  }),
  v.object({ type: v.picklist(WEAPONS), cell: cellSchema }),
  v.object({ type: v.literal("salvo"), cells: v.pipe(v.array(cellSchema), v.maxLength(MAX_SIZE * MAX_SIZE)) }),
  v.object({ type: v.literal("lay"), cell: cellSchema }),
]);

type PlayResult = Result<{ state: Battle; events: NavalEvent[] }, Refusal>;

function place(battle: Battle, seat: Seat, { ships, items }: Layout): PlayResult {
  const refusal = refuseLayout(battle.options, { ships, items });
  if (refusal) return fail(refusal);
  return ok({ state: withSide(battle, seat, { placed: true, ships, items }), events: [{ type: "placed", seat }] });
}

/**
 * Moves an attack if its shooter is under a tornado. The shift wraps round the grid, is never zero, and is drawn anew
 * for each attack.
 */
function displaceByTornado(battle: Battle, seat: Seat, aimed: Cell): { battle: Battle; landed: Cell } {
  const { displaced } = sideOf(battle, seat);
  if (displaced === 0) return { battle, landed: aimed };
  const { size } = battle.options;
  const winds = new Chance(battle.winds);
  const shift = 1 + winds.below(size * size - 1);
  const row = (rowOf(size, aimed) + rowOf(size, shift)) % size;
  const column = (columnOf(size, aimed) + columnOf(size, shift)) % size;
  return {
    battle: { ...withSide(battle, seat, { displaced: displaced - 1 }), winds: winds.stream },
    landed: row * size + column,
  };
}

function endTurn(battle: Battle): Battle {
  if (battle.options.mode === "practice") return battle;
  return { ...battle, laying: undefined, attacker: opponentOf(battle.attacker) };
}

/**
 * Fires a weapon at each of `cells`, as one turn. Where each will land is settled before any does, so a tornado that
 * one springs does not displace the others.
 */
function fire(
  before: Battle,
  seat: Seat,
  weapon: Weapon,
  cells: readonly Cell[],
): { battle: Battle; attacks: Attack[] } {
  const turn = turnsPlayed(sideOf(before, seat)) + 1;
  let battle = before;
  const flights = cells.map((aimed) => {
    const flight = displaceByTornado(battle, seat, aimed);
    battle = flight.battle;
    return { aimed, landed: flight.landed };
  });
  const resolved = flights.map(({ aimed, landed }): Attack => {
    const progress = resolveAttack(battle, seat, weapon, landed);
    battle = progress.battle;
    return { type: "attack", reveals: true, seat, turn, weapon, aimed, landed, effects: progress.effects };
  });
  const { battle: after, marked } = markAroundWrecks(
    battle,
    resolved.flatMap(({ effects }) => effects),
  );
  const attacks = marked.length > 0 ? resolved.with(-1, { ...must(resolved.at(-1)), marked }) : resolved;
  return { battle: withSide(after, seat, { attacks: [...sideOf(after, seat).attacks, ...attacks] }), attacks };
}

function attack(before: Battle, seat: Seat, weapon: Weapon, cells: readonly Cell[]): PlayResult {
  const { options } = before;
  const { weapons } = sideOf(before, seat);
  if (weapon !== "missile" && weapons[weapon] === 0) return fail({ code: `no-${weapon}` });
  const { marks } = sideOf(before, opponentOf(seat));
  const refusal = cells.map((cell) => refuseAim(options, marks, weapon, cell)).find(Boolean);
  if (refusal) return fail(refusal);

  const spent =
    weapon === "missile" ? before : withSide(before, seat, { weapons: { ...weapons, [weapon]: weapons[weapon] - 1 } });
  const { battle, attacks } = fire(spent, seat, weapon, cells);
  if (options.again && attacks.some(hitsOpponent)) return ok({ state: battle, events: attacks });
  if (!battle.laying) return ok({ state: endTurn(battle), events: attacks });
  if (trapCells(options, sideOf(battle, seat)).length > 0) return ok({ state: battle, events: attacks });
  return ok({ state: endTurn(battle), events: [...attacks, { type: "trap-lost", seat, trap: battle.laying }] });
}

function fireMissiles(battle: Battle, seat: Seat, cells: readonly Cell[]): PlayResult {
  const count = battle.options.salvo ? salvoSize(sideOf(battle, seat), sideOf(battle, opponentOf(seat))) : 1;
  const isComplete = cells.length === count && new Set(cells).size === count;
  return isComplete ? attack(battle, seat, "missile", cells) : fail({ code: "salvo-size", count });
}

function lay(battle: Battle, seat: Seat, cell: Cell): PlayResult {
  const trap = battle.laying;
  const side = sideOf(battle, seat);
  if (!trap) return fail({ code: "no-trap-to-lay" });
  if (!trapCells(battle.options, side).includes(cell)) return fail({ code: "trap-needs-free-sea" });
  const laid = withSide(battle, seat, { items: [...side.items, { kind: trap, cell }] });
  return ok({ state: endTurn(laid), events: [{ type: "trap-laid", seat, trap }] });
}

export function play(battle: Battle, seat: Seat, move: Move): PlayResult {
  const { placed } = sideOf(battle, seat);
  if (move.type === "place") return placed ? fail({ code: "already-placed" }) : place(battle, seat, move);
  if (!placed) return fail({ code: "place-first" });
  if (move.type === "lay") return lay(battle, seat, move.cell);
  if (battle.laying) return fail({ code: "lay-first" });
  if (move.type === "salvo")
    return battle.options.salvo ? fireMissiles(battle, seat, move.cells) : fail({ code: "no-salvo" });
  return move.type === "missile"
    ? fireMissiles(battle, seat, [move.cell])
    : attack(battle, seat, move.type, [move.cell]);
}
