// The drawing of each of the island's places.

import type { Place } from "../../rules/places.ts";
import { BUILDINGS } from "./buildings.ts";
import { COASTS } from "./coasts.ts";
import type { Figure } from "./figure.ts";
import { giant, heliport, lighthouse, palms, pyramid, temple, volcano } from "./landmarks.ts";
import { WILDS } from "./wilds.ts";

export const PLACE_FIGURES: Readonly<Record<Place, Figure>> = {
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
