// The pace of any SameGame bot: the frames that its next batch covers, and how long it waits before sending it.

import type { Seat } from "../../../kernel/game.ts";
import { must } from "../../../kernel/result.ts";
import type { Batch } from "../rules/batch.ts";
import { FRAMES_PER_SECOND } from "../rules/engine/levels.ts";
import { realTime } from "../rules/real-time.ts";
import type { PanelsState } from "../rules/state.ts";

/** The frames in a bot's batch. They last a whole number of milliseconds, so that a record's times do not drift. */
const BATCH_FRAMES = 12;

const msOf = (frames: number): number => (frames * 1000) / FRAMES_PER_SECOND;

/** Returns a bot's next batch, with no key pressed. It is shorter than usual where the rules require it. */
export function idleBatch(view: PanelsState, seat: Seat): Batch {
  return must(realTime.idle(view, seat, msOf(must(view.stacks[seat]).frame + BATCH_FRAMES + 0.5)));
}

/** A bot has no clock. An opponent who is further on shows that timers have run late, so the bot catches up. */
export function delayOf({ to }: Pick<Batch, "to">, { stacks }: PanelsState): number {
  return msOf(Math.max(0, to - Math.max(...stacks.map(({ frame }) => frame))));
}
