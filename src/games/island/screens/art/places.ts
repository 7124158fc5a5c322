// The drawing of each of the island's places.

import type { Drawing } from "../../../../ui/drawing.ts";
import type { Place } from "../../rules/places.ts";
import { BUILDINGS } from "./buildings.ts";
import { COASTS } from "./coasts.ts";
import { giant, heliport, lighthouse, palms, pyramid, temple, volcano } from "./landmarks.ts";
import { WILDS } from "./wilds.ts";

export const PLACE_DRAWINGS: Readonly<Record<Place, Drawing>> = {
  ...BUILDINGS,
  ...WILDS,
  ...COASTS,
  giant,
  heliport,
  lighthouse,
  palms,
  pyramid,
  temple,
  volcano,
  sea: [],
};
