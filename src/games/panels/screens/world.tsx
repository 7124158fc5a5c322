// The game's world.

import type { World } from "../../../ui/world/world.ts";
import { music } from "./music.ts";

export const world: World = {
  colours: { background: "#2a1e55", card: "#221947", button: "#46358c" },
  Backdrop: () => null,
  music,
};
