// Ties SameGame's frames to the referee's clock. A move is a batch: a player's input over a run of frames. This file says
// up to what time a batch plays, and makes the batch of a player who touches nothing.

import type { RealTime } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import { MAX_BATCH_FRAMES } from "./batch.ts";
import { FRAMES_PER_SECOND } from "./engine/levels.ts";
import { maxSafeFrame } from "./state.ts";
import type { Panels } from "./types.ts";

export const realTime: RealTime<Panels> = {
  reach: ({ to }) => (to * 1000) / FRAMES_PER_SECOND,
  idle({ stacks }, seat, untilMs) {
    const { frame: from, held } = must(stacks[seat]);
    const until = Math.floor((untilMs * FRAMES_PER_SECOND) / 1000);
    const to = Math.min(until, from + MAX_BATCH_FRAMES, maxSafeFrame(stacks[1 - seat]));
    return to > from ? { from, to, changes: held ? [[from + 1, 0]] : [] } : undefined;
  },
};
