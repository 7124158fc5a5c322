import { allCells, neighbours } from "../../../kernel/grid.ts";
import { inPlay, isIsland, type Options } from "../rules/options.ts";
import type { SideView } from "../rules/view.ts";
import { type Cover, isFree, visitCovers } from "./covers.ts";
import { evenAtlas, type Squadron, squadronsOf } from "./prospects.ts";
import { heed, type Spread, soundingsOf } from "./soundings.ts";

/** About how many ways to cover the hits are weighed for a player's hint. */
const HINT_EFFORT = 600;
const SCALING_ROUNDS = 4;

/** Where the ships that cover no hit may lie, and in how many ways, as if they could not hinder each other. */
function spreadsOf(squadrons: readonly Squadron[], { taken, spare }: Cover): { spreads: Spread[]; ways: number } {
  const spreads: Spread[] = [];
  let ways = 1;
  squadrons.forEach(({ clear }, index) => {
    const ships = spare[index];
    if (!ships) return;
    const berths = clear.filter((berth) => isFree(berth, taken));
    const room = berths.reduce((sum, { weight }) => sum + weight, 0);
    ways *= room ** ships;
    spreads.push({ ships, berths, chances: berths.map(({ weight }) => weight / room) });
  });
  return { spreads, ways };
}

/** Multiplies the odds of every cell alike, until the chances add up to the ship cells that are left. */
function scaledTo(total: number, chances: number[]): number[] {
  let scaled = chances;
  for (let round = 0; round < SCALING_ROUNDS; round++) {
    let sum = 0;
    let slack = 0;
    for (const chance of scaled) {
      sum += chance;
      slack += chance * (1 - chance);
    }
    if (slack < 1e-6) break;
    const factor = Math.exp(Math.max(-1, Math.min(1, (total - sum) / slack)));
    scaled = scaled.map((chance) => (chance * factor) / (1 - chance + chance * factor));
  }
  return scaled;
}

/** For a tangle of hits in which the sample found no whole fleet. */
function roughChances(options: Options, { marks }: SideView): number[] {
  return marks.map((mark, cell) => {
    if (mark !== "unknown" || isIsland(options, cell)) return 0;
    return neighbours(options.size, cell).some((next) => marks[next] === "hit") ? 0.5 : 0.1;
  });
}

/** Weighs each way to cover the open hits by the room that it leaves for the other ships, and by the sonar counts. */
export function weighChances(
  options: Options,
  target: SideView,
  squadrons: readonly Squadron[],
  effort: number,
): number[] {
  const { marks } = target;
  const hits = allCells(options.size).filter((cell) => marks[cell] === "hit");
  const soundings = soundingsOf(options, target);
  const sums = new Float64Array(marks.length);
  const empty = new Float64Array(marks.length);
  const density = new Float64Array(marks.length);
  let total = 0;

  visitCovers(squadrons, hits, marks.length, effort / (1 + soundings.length), (cover, coverWeight) => {
    const { spreads, ways } = spreadsOf(squadrons, cover);
    if (ways === 0) return;
    const weight = soundings.reduce((so, sounding) => so * heed(sounding, cover.taken, spreads), coverWeight * ways);
    empty.fill(1);
    for (const { ships, berths, chances } of spreads) {
      density.fill(0);
      berths.forEach(({ cells }, index) => {
        for (const cell of cells) density[cell] = (density[cell] ?? 0) + (chances[index] ?? 0);
      });
      for (let ship = 0; ship < ships; ship++)
        for (let cell = 0; cell < marks.length; cell++) empty[cell] = (empty[cell] ?? 0) * (1 - (density[cell] ?? 0));
    }
    for (let cell = 0; cell < marks.length; cell++)
      sums[cell] = (sums[cell] ?? 0) + weight * (cover.taken[cell] ? 1 : 1 - (empty[cell] ?? 0));
    total += weight;
  });

  const left = squadrons.reduce((cells, { length, ships }) => cells + length * ships, -hits.length);
  if (total === 0) return scaledTo(left, roughChances(options, target));
  return scaledTo(
    left,
    marks.map((mark, cell) => (mark === "unknown" ? Math.min(1, (sums[cell] ?? 0) / total) : 0)),
  );
}

/** For each cell of a grid as the shooter sees it, the chance that a ship lies there; 0 on a resolved cell. */
export function shipChances(chosen: Options, target: SideView): number[] {
  const options = inPlay(chosen);
  return weighChances(options, target, squadronsOf(options, target, evenAtlas(options)), HINT_EFFORT);
}
