// Grades each shot of a Naval Battle match against the best one available, for the review.

import { allCells, type Cell } from "../../../../kernel/grid.ts";
import { footprint, refuseAim } from "../../rules/aim.ts";
import { type Attack, isHit } from "../../rules/battle.ts";
import { isIsland, type Options } from "../../rules/options.ts";
import type { SideView } from "../../rules/view.ts";

/** Thresholds on a shot's share of the best chance: from `GOOD_ENOUGH` it is good, and below `POOR` it is flagged. */
export const GOOD_ENOUGH = 0.85;
export const POOR = 0.5;

export interface Grade {
  /** The number of hits expected where the shot landed, and the number that it made. */
  readonly expected: number;
  readonly hits: number;
  /** The best shot with the same weapon. Undefined for a sonar, an island search or a shot displaced by a tornado. */
  readonly best?: { readonly cell: Cell; readonly expected: number };
}

/**
 * `target` and `chances` are what the shooter knew before the attack. A missile of a salvo is compared with the best
 * cell that the rest of the `salvo` left free.
 */
export function grade(
  options: Options,
  target: SideView,
  chances: readonly number[],
  attack: Attack,
  salvo: readonly Cell[] = [],
): Grade {
  const { weapon, aimed, landed, effects, seat } = attack;
  if (weapon === "sonar") return { expected: 0, hits: 0 };
  const value = (cell: Cell): number =>
    footprint(options.size, weapon, cell).reduce((sum, part) => sum + (chances[part] ?? 0), 0);
  const made = {
    expected: value(landed),
    hits: effects.filter((effect) => effect.owner !== seat && isHit(effect)).length,
  };
  if (aimed !== landed || isIsland(options, aimed)) return made;
  const cell = allCells(options.size)
    .filter((other) => !salvo.includes(other) && !refuseAim(options, target.marks, weapon, other))
    .reduce((best, other) => (value(other) > value(best) ? other : best), aimed);
  return { ...made, best: { cell, expected: value(cell) } };
}

/** How close a shot came to the best one, from 0 to 1. */
export function shareOf({ expected, best }: Grade): number | undefined {
  return best && (best.expected > 0 ? expected / best.expected : 1);
}

/** Skill is the mean of `shareOf` over the shots. Luck is the number of hits beyond those expected. */
export function summarise(grades: readonly Grade[]): { skill: number; luck: number } {
  const shares = grades.flatMap((shot) => shareOf(shot) ?? []);
  return {
    skill: shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length),
    luck: grades.reduce((sum, { hits, expected }) => sum + hits - expected, 0),
  };
}
