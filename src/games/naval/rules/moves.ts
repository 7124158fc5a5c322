// Naval Battle's moves (place the fleet, attack, lay a trap): their schema, and how each is played.

import * as v from "valibot";
import type { Refusal, Seat } from "../../../kernel/game.ts";
import { type Cell, columnOf, rowOf } from "../../../kernel/grid.ts";
import { Chance } from "../../../kernel/random.ts";
import { fail, ok, type Result } from "../../../kernel/result.ts";
import { wholeNumber } from "../../../kernel/schema.ts";
import { refuseAim, trapCells } from "./aim.ts";
import { type Attack, type Battle, type NavalEvent, opponentOf, sideOf, withSide } from "./battle.ts";
import { refuseLayout } from "./layout.ts";
import { MAX_SIZE } from "./options.ts";
import { ITEM_KINDS, type Layout, SHIP_KINDS, WEAPONS, type Weapon } from "./pieces.ts";
import { resolveAttack } from "./weapons.ts";

export type Move =
  | ({ readonly type: "place" } & Layout)
  | { readonly type: Weapon; readonly cell: Cell }
  | { readonly type: "lay"; readonly cell: Cell };

const cellSchema = wholeNumber(0, MAX_SIZE * MAX_SIZE - 1);

export const moveSchema: v.GenericSchema<unknown, Move> = v.variant("type", [
  v.object({
    type: v.literal("place"),
    ships: v.array(v.object({ kind: v.picklist(SHIP_KINDS), cell: cellSchema, down: v.boolean() })),
    items: v.array(v.object({ kind: v.picklist(ITEM_KINDS), cell: cellSchema })),
  }),
  v.object({ type: v.picklist(WEAPONS), cell: cellSchema }),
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

function attack(before: Battle, seat: Seat, weapon: Weapon, aimed: Cell): PlayResult {
  const { weapons, attacks } = sideOf(before, seat);
  if (weapon !== "missile" && weapons[weapon] === 0) return fail({ code: `no-${weapon}` });
  const refusal = refuseAim(before.options, sideOf(before, opponentOf(seat)).marks, weapon, aimed);
  if (refusal) return fail(refusal);

  const spent =
    weapon === "missile" ? before : withSide(before, seat, { weapons: { ...weapons, [weapon]: weapons[weapon] - 1 } });
  const { battle: displacedBattle, landed } = displaceByTornado(spent, seat, aimed);
  const { battle, effects } = resolveAttack(displacedBattle, seat, weapon, landed);
  const event: Attack = {
    type: "attack",
    reveals: true,
    seat,
    turn: attacks.length + 1,
    weapon,
    aimed,
    landed,
    effects,
  };
  const after = withSide(battle, seat, { attacks: [...attacks, event] });

  if (!after.laying) return ok({ state: endTurn(after), events: [event] });
  if (trapCells(after.options, sideOf(after, seat)).length > 0) return ok({ state: after, events: [event] });
  return ok({ state: endTurn(after), events: [event, { type: "trap-lost", seat, trap: after.laying }] });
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
  return battle.laying ? fail({ code: "lay-first" }) : attack(battle, seat, move.type, move.cell);
}
