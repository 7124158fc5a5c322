// Naval Battle's world: the open sea, a shanty, and the faces of its bots.

import type { World } from "../../../ui/world/world.ts";
import { Backdrop } from "./backdrop.tsx";
import { music } from "./music.ts";
import { Portrait } from "./portrait.tsx";

export const world: World = {
  colours: { background: "#0b2a52", card: "#0a2142", button: "#174a80" },
  Backdrop,
  music,
  Portrait,
};
