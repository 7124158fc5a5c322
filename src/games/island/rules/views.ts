import type { Cards } from "./cards/index.ts";
import type { SunkenIsland } from "./index.ts";

export function isCards(position: SunkenIsland["view"]): position is Cards["view"] {
  return position.options.rules === "cards";
}
