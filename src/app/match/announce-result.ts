// The sound, the vibration and the confetti with which a match's result is announced.

import type { Anchor } from "../../ui/effects/effects-layer.ts";
import { burst, ripple } from "../../ui/effects/particles.ts";
import { vibrate } from "../../ui/effects/vibrate.ts";
import { COMMON_SOUNDS } from "../../ui/sound/common-sounds.ts";
import { playSound } from "../../ui/sound/play-sound.ts";
import type { PersonalResult } from "./outcome.ts";

const CONFETTI = ["#4da3ff", "#3ad6a0", "#ffc93c", "#ff6fa8", "#a98bff"];

/** `emblem` is where the result's picture is. */
export function announceResult(result: PersonalResult, emblem: Anchor | undefined): void {
  if (result === "lost") playSound(COMMON_SOUNDS.lose);
  if (result === "even") playSound(COMMON_SOUNDS.over);
  if (result !== "won") return;
  playSound(COMMON_SOUNDS.win);
  vibrate("celebration");
  ripple(emblem, { colour: "#ffc93c", reach: 2.4 });
  const size = Math.min(innerWidth, innerHeight) / 3;
  for (const [index, across] of [0.5, 0.2, 0.8].entries()) {
    const at = { x: innerWidth * across, y: innerHeight / 4, size };
    burst(at, {
      colours: CONFETTI,
      shape: "square",
      count: 18,
      size: 12 / size,
      fall: 1.4,
      duration: 1400,
      delay: index * 220,
    });
  }
}
