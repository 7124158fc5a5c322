import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/is-cards.ts";
import { cardCountingForecast, uniformForecast } from "./forecast.ts";
import { CELLS } from "./search-state.ts";

const TRIALS = 1500;

/** By cell, the chance that the water reaches a tile, and that it sinks, before the active explorer's next turn. */
export function floodRisksOf(position: SunkenIsland["view"]): { flood: number; sink: number }[] {
  const { tiles, pawns } = position.island;
  const phases = pawns.length;
  const { once, twice } = isCards(position)
    ? cardCountingForecast(position, phases, TRIALS)
    : uniformForecast(position, phases);
  return tiles.map(({ level }, cell) => {
    if (level === "sunk") return { flood: 0, sink: 0 };
    const flood = once[phases * CELLS + cell] ?? 0;
    return { flood, sink: level === "flooded" ? flood : (twice[phases * CELLS + cell] ?? 0) };
  });
}
