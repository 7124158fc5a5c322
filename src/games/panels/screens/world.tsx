// SameGame's world: the islands, their music and the rivals' faces.

import type { World } from "../../../ui/world/world.ts";
import type { Panels } from "../rules/index.ts";
import { music } from "./music.ts";
import { rivalAt } from "./rivals/cast.ts";
import { Portrait } from "./rivals/figure.tsx";
import { Backdrop } from "./scenery/scene.tsx";

export const world: World<Panels> = {
  colours: { background: "#2a1e55", card: "#241a4d", button: "#4a38a0" },
  Backdrop,
  music,
  Portrait: ({ players, seat, mood }) => <Portrait rival={rivalAt(players, seat) ?? "pip"} mood={mood} />,
};
