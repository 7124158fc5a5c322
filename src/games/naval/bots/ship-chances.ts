// Estimates the chance that each cell of a grid holds a ship. The expert bot, the hint and the review use it.

import { neighbours } from "../../../kernel/grid.ts";
import { effectiveOptions, isIsland, type Options } from "../rules/options.ts";
import { visitHitAssignments } from "./hit-assignments.ts";
import { PlacementDistribution } from "./placement-distribution.ts";
import { type ShipGroup, shipGroupsOf, type Target, uniformPrior } from "./placements.ts";
import { applySonarConstraint, sonarConstraintsOf } from "./sonar-constraints.ts";

/** About how many ways to cover the open hits are examined for a player's hint. */
const HINT_EFFORT = 600;
const SCALING_ROUNDS = 4;

/** Multiplies the odds of every cell alike, until the chances add up to the ship cells that are left. */
function scaledTo(total: number, chances: number[]): number[] {
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    let sum = 0;
    let variance = 0;
    for (const chance of chances) {
      sum += chance;
      variance += chance * (1 - chance);
    }
    if (variance < 1e-6 || Math.abs(total - sum) < 1e-3) break;
    const factor = Math.exp(Math.max(-1, Math.min(1, (total - sum) / variance)));
    for (let cell = 0; cell < chances.length; cell++) {
      const chance = chances[cell] ?? 0;
      chances[cell] = (chance * factor) / (1 - chance + chance * factor);
    }
  }
  return chances;
}

/** A fallback for when there are so many open hits that the sample found no way to cover them all. */
function roughChances(options: Options, { marks }: Target): number[] {
  return marks.map((mark, cell) => {
    if (mark !== "unknown" || isIsland(options, cell)) return 0;
    return neighbours(options.size, cell).some((next) => marks[next] === "hit") ? 0.5 : 0.1;
  });
}

/** Weighs each way to cover the open hits by the room that it leaves for the other ships, and by the sonar counts. */
export function estimateShipChances(
  options: Options,
  target: Target,
  groups: readonly ShipGroup[],
  effort: number,
): number[] {
  const { marks } = target;
  const hits = [...marks.keys()].filter((cell) => marks[cell] === "hit");
  const constraints = sonarConstraintsOf(options, target);
  const distributions = groups.map((group) => new PlacementDistribution(group));
  const covered = new Float64Array(marks.length);
  let total = 0;

  visitHitAssignments(groups, hits, marks.length, effort / (1 + constraints.length), (assignment, assignmentWeight) => {
    let weight = assignmentWeight;
    for (const [index, distribution] of distributions.entries())
      weight *= distribution.distribute(assignment.unassigned[index] ?? 0, assignment.placements);
    if (weight === 0) return;
    for (const constraint of constraints) weight *= applySonarConstraint(constraint, assignment.taken, distributions);
    for (const distribution of distributions) distribution.tally(weight);
    for (const { cells } of assignment.placements)
      for (const cell of cells) covered[cell] = (covered[cell] ?? 0) + weight;
    total += weight;
  });

  const left = groups.reduce((cells, { length, ships }) => cells + length * ships, -hits.length);
  if (total === 0) return scaledTo(left, roughChances(options, target));
  const chances = Array<number>(marks.length).fill(0);
  const densities = distributions.map((distribution) => ({
    ships: distribution.group.ships,
    weights: distribution.weightsByCell(marks.length),
  }));
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] !== "unknown") continue;
    const uncovered = total - (covered[cell] ?? 0);
    let empty = Math.max(0, uncovered / total);
    for (const { ships, weights } of densities)
      for (let ship = 0; ship < ships && empty > 0; ship++)
        empty *= Math.max(0, 1 - (weights[cell] ?? 0) / ships / uncovered);
    chances[cell] = 1 - empty;
  }
  return scaledTo(left, chances);
}

/** For each cell of a grid as the shooter sees it, the chance that a ship lies there; 0 on a resolved cell. */
export function shipChances(chosen: Options, target: Target): number[] {
  const options = effectiveOptions(chosen);
  return estimateShipChances(options, target, shipGroupsOf(options, target, uniformPrior(options)), HINT_EFFORT);
}
