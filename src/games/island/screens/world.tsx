// The game's world.

import type { World } from "../../../ui/world/world.ts";
import { music } from "./music.ts";

export const world: World = {
  colours: { background: "#0d4f86", card: "#0a3252", button: "#124f7d" },
  Backdrop: () => null,
  music,
};
