import { FRAMES_A_SECOND } from "../rules/engine/levels.ts";
import { framesPlayed } from "../rules/engine/stack.ts";

/** The time since the countdown ended: `1:07`. */
export function makeTime(frame: number): string {
  const seconds = Math.floor(framesPlayed({ frame }) / FRAMES_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
