// The game's world.

import type { World } from "../../../ui/world/world.ts";
import { music } from "./music.ts";

export const world: World = {
  colours: { background: "#4a2d17", card: "#35200f", button: "#6b4120" },
  Backdrop: () => null,
  music,
};
