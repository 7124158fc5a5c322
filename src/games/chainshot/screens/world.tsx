// The game's world.

import type { World } from "../../../ui/world/world.ts";
import { music } from "./music.ts";

export const world: World = {
  colours: { background: "#141238", card: "#1c1a4a", button: "#37327f" },
  Backdrop: () => null,
  music,
};
