// Naval Battle's medium bot, which plays by rules of thumb.

import type { BotMaker } from "../../../kernel/bot.ts";
import { type Cell, columnOf, type Offset, rowOf, SIDES, SIDES_AND_CORNERS, stepFrom } from "../../../kernel/grid.ts";
import type { Chance } from "../../../kernel/random.ts";
import type { Naval } from "../rules/index.ts";
import { randomLayout } from "../rules/layout.ts";
import type { Shot } from "../rules/moves.ts";
import { effectiveOptions, type Options } from "../rules/options.ts";
import type { SideView } from "../rules/view.ts";
import { sonarConstraintsOf } from "./sonar-constraints.ts";
import { bestOf, botOf } from "./strategy.ts";
import { aimAreaWeapon, islandSearchValue, openCells } from "./targeting.ts";

const WEAPONS_ONLY = { bomb: 1, sonar: 1, blackHole: 0, tornado: 0 };
/** The bot searches the island while at least one cell in eight hides a weapon. */
const MIN_SEARCH_VALUE = 1 / 8;
/** The bot prefers a sonar's square while at least this share of its open cells holds something. */
const MIN_ECHO_DENSITY = 0.2;

/**
 * Returns 2 for a cell at the end of a line of hits, 1 for a cell beside a hit, and 0 otherwise. Where ships are apart,
 * a cell at the corner of a hit is empty, and gets -1.
 */
function followUpScore({ size, apart }: Options, { marks }: SideView, cell: Cell): number {
  const isHit = (offset: Offset): boolean => marks[stepFrom(size, cell, offset) ?? -1] === "hit";
  if (apart && SIDES_AND_CORNERS.some((offset) => !offset.includes(0) && isHit(offset))) return -1;
  return Math.max(
    ...SIDES.map(([rows, columns]) => (isHit([rows, columns]) ? 1 + Number(isHit([2 * rows, 2 * columns])) : 0)),
  );
}

function hunt(options: Options, own: SideView, target: SideView, chance: Chance): Shot {
  const { sea, island } = openCells(options, target);
  const constraints = sonarConstraintsOf(options, target);
  const unsettled = sea.filter((cell) => !constraints.some(({ within, count }) => within[cell] && count === 0));
  const cells = unsettled.length > 0 ? unsettled : sea;
  const isEchoing = (cell: Cell): boolean =>
    constraints.some(
      (constraint) => constraint.within[cell] && constraint.count >= MIN_ECHO_DENSITY * constraint.cells.length,
    );
  const value = (cell: Cell): number => (cells.includes(cell) ? 1 + Number(isEchoing(cell)) : 0);

  const sonar =
    own.weapons.sonar > 0 && !cells.some(isEchoing) && aimAreaWeapon(options, target, "sonar", value, 3, chance);
  if (sonar) return sonar;
  const bomb = own.weapons.bomb > 0 && aimAreaWeapon(options, target, "bomb", value, 1, chance);
  if (bomb) return bomb;
  if (islandSearchValue(options, target, WEAPONS_ONLY) >= MIN_SEARCH_VALUE)
    return { type: "missile", cell: chance.pick(island) };
  const colour = (cell: Cell): number => (rowOf(options.size, cell) + columnOf(options.size, cell)) % 2;
  return { type: "missile", cell: bestOf(cells, (cell) => 2 * colour(cell) + value(cell), chance) };
}

/** Hunts on a checkerboard, and follows lines of hits. */
export const medium: BotMaker<Naval> = {
  create(seat) {
    const { chance } = seat;
    const options = effectiveOptions(seat.options);
    return botOf(seat, {
      place: () => randomLayout(options, chance),
      lay: (free) => chance.pick(free),
      attack(own, target) {
        const { sea } = openCells(options, target);
        const followUpAt = (cell: Cell): number => followUpScore(options, target, cell);
        // Under a tornado an attack lands anywhere but where it is aimed, so the bot saves its weapons and aims away
        // from its hits.
        if (own.displaced > 0) return { type: "missile", cell: bestOf(sea, (cell) => -followUpAt(cell), chance) };
        if (target.marks.includes("hit")) return { type: "missile", cell: bestOf(sea, followUpAt, chance) };
        return hunt(options, own, target, chance);
      },
    });
  },
};
