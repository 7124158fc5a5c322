import { allCells, type Cell } from "../../../../kernel/grid.ts";
import { footprint, refuseAim } from "../../rules/aim.ts";
import type { Attack, Effect } from "../../rules/battle.ts";
import { isIsland, type Options } from "../../rules/options.ts";
import type { SideView } from "../../rules/view.ts";

/** A choice this near the best is not worth a remark, and one under this share of it is flagged. */
export const GOOD_ENOUGH = 0.85;
export const POOR = 0.5;

export interface Grade {
  /** The hits to expect from where it landed, and those that it made. */
  readonly expected: number;
  readonly hits: number;
  /** The most that the same weapon could expect. Absent where the aim was no guess at a ship: a sonar, a search, a tornado. */
  readonly best?: { readonly cell: Cell; readonly expected: number };
}

export function isHit({ type }: Effect): boolean {
  return type === "hit" || type === "sunk";
}

/** `target` and `chances` are what the shooter knew before the attack. */
export function grade(options: Options, target: SideView, chances: readonly number[], attack: Attack): Grade {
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
    .filter((other) => !refuseAim(options, target.marks, weapon, other))
    .reduce((best, other) => (value(other) > value(best) ? other : best), aimed);
  return { ...made, best: { cell, expected: value(cell) } };
}

/** How near a choice came to the best one, from 0 to 1. */
export function shareOf({ expected, best }: Grade): number | undefined {
  return best && (best.expected > 0 ? expected / best.expected : 1);
}

/** Skill is the mean share of the best chance that was taken, and luck the hits beyond those to expect. */
export function summarise(grades: readonly Grade[]): { skill: number; luck: number } {
  const shares = grades.flatMap((shot) => shareOf(shot) ?? []);
  return {
    skill: shares.reduce((sum, share) => sum + share, 0) / Math.max(1, shares.length),
    luck: grades.reduce((sum, { hits, expected }) => sum + hits - expected, 0),
  };
}
