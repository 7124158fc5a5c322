// The game's music.

import { pad } from "../../../ui/sound/instruments.ts";
import type { Music } from "../../../ui/sound/music.ts";

export const music: Music = {
  stepSeconds: 1,
  parts: [{ instrument: pad, notes: "A3+C4+E4 - - - | F3+A3+C4 - - - | G3+C4+E4 - - - | G3+B3+D4 - - -" }],
};
