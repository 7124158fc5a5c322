// The game's world.

import type { World } from "../../../ui/world/world.ts";
import { music } from "./music.ts";

export const world: World = {
  colours: { background: "#0b2a52", card: "#0a2444", button: "#174a80" },
  Backdrop: () => null,
  music,
};
