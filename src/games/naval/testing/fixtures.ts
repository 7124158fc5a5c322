// Naval Battle's inputs to the contract tests that every game passes: setups, random legal moves, and secrets.

import { allCells } from "../../../kernel/grid.ts";
import type { Fixtures } from "../../../kernel/testing/fixtures.ts";
import { refuseAim, salvoSize, trapCells } from "../rules/aim.ts";
import { isSunk, opponentOf, sideOf, withSide } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { placementsOf, randomLayout, refuseShip, takenCells } from "../rules/layout.ts";
import { isIsland } from "../rules/options.ts";
import { WEAPONS } from "../rules/pieces.ts";

const EVERY_ITEM = { bomb: 3, sonar: 3, blackHole: 3, tornado: 3 };

const fixtures: Fixtures<Naval> = {
  setups: [
    { options: {}, seats: 2 },
    { options: { size: 6, ...EVERY_ITEM }, seats: 2 },
    { options: { size: 7, island: true, ...EVERY_ITEM }, seats: 2 },
    { options: { mode: "practice", size: 8, island: true }, seats: 1 },
    { options: { size: 9, island: true, again: true, apart: true, ...EVERY_ITEM }, seats: 2 },
    { options: { size: 7, salvo: true, ...EVERY_ITEM }, seats: 2 },
  ],

  legalMove(battle, seat, chance) {
    const { options } = battle;
    const own = sideOf(battle, seat);
    if (!own.placed) return { type: "place", ...randomLayout(options, chance) };
    if (battle.laying) return { type: "lay", cell: chance.pick(trapCells(options, own)) };
    const { marks } = sideOf(battle, opponentOf(seat));
    const moves = WEAPONS.filter((type) => type === "missile" || own.weapons[type] > 0).flatMap((type) =>
      allCells(options.size).map((cell) => ({ type, cell })),
    );
    const move = chance.pick(moves.filter(({ type, cell }) => !refuseAim(options, marks, type, cell)));
    if (move.type !== "missile" || !options.salvo) return move;
    const open = allCells(options.size).filter((cell) => marks[cell] === "unknown");
    return { type: "salvo", cells: chance.sample(open, salvoSize(own, { marks })) };
  },

  /** Changes the tornado's random stream, or moves a ship that is afloat or an item that is still hidden. */
  changeSecret(battle, chance) {
    const secret = chance.pick(["winds", "ship", "item"]);
    if (secret === "winds") return { state: { ...battle, winds: battle.winds.map((word) => ~word) }, knownTo: [] };
    const { options } = battle;
    const seat = chance.below(2);
    const side = sideOf(battle, seat);
    const taken = takenCells(options.size, side);
    if (secret === "ship") {
      const ship = side.ships.find((afloat) => !isSunk(side, afloat));
      const placements = ship ? placementsOf(options, ship.kind) : [];
      const placement = placements.find((free) => !refuseShip(options, free, taken) && !isSunk(side, free));
      const ships = side.ships.map((old) => (old === ship ? placement : old));
      return placement && { state: withSide(battle, seat, { ships }), knownTo: [seat] };
    }
    const [item] = chance.sample(
      side.items.filter(({ cell }) => side.marks[cell] === "unknown"),
      1,
    );
    if (!item) return undefined;
    const cell = allCells(options.size).find(
      (free) =>
        !taken.has(free) && side.marks[free] === "unknown" && isIsland(options, free) === isIsland(options, item.cell),
    );
    if (cell === undefined) return undefined;
    const items = side.items.map((old) => (old === item ? { ...old, cell } : old));
    return { state: withSide(battle, seat, { items }), knownTo: [seat] };
  },
};

export default fixtures;
