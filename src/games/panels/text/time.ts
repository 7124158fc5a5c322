import { formatClock } from "../../../kernel/format-clock.ts";
import { FRAMES_PER_SECOND } from "../rules/engine/levels.ts";
import { framesPlayed } from "../rules/engine/stack.ts";

/** Formats a frame number as the minutes and seconds since the end of the countdown. */
export function formatFrameTime(frame: number): string {
  return formatClock((framesPlayed({ frame, start: 0 }) * 1000) / FRAMES_PER_SECOND);
}
