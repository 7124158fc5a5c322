import type { Cards } from "./cards/index.ts";
import type { SunkenIsland } from "./index.ts";

/** Type guard: whether a Sunken Island position is played under the Cards rules, rather than Keys. */
export function isCards(position: SunkenIsland["view"]): position is Cards["view"] {
  return position.options.rules === "cards";
}
