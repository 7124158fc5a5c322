// The sounds, banners and shakes of one playfield. They follow the engine's steps, which are the same in local play,
// online and in a replay, and come sooner than the match's events.

import type { RefObject } from "react";
import type { Translate } from "../../../../kernel/translate.ts";
import { shake } from "../../../../ui/effects/animate.ts";
import { type Anchor, anchorOf } from "../../../../ui/effects/effects-layer.ts";
import { flyPoints, showBanner } from "../../../../ui/effects/floating-text.ts";
import { burst, throwStars } from "../../../../ui/effects/particles.ts";
import { vibrate } from "../../../../ui/effects/vibrate.ts";
import { amplified, delayed } from "../../../../ui/sound/compose.ts";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../../ui/sound/synth.ts";
import { COLUMNS, ROWS, rowAt } from "../../rules/engine/cell.ts";
import { pointsFor, SMALLEST_COMBO } from "../../rules/engine/rewards.ts";
import type { Stack, StepListener } from "../../rules/engine/stack.ts";
import { SOUNDS, upTheScale } from "../sounds.ts";
import { standingRows } from "./hud-state.ts";

const OPPONENT_VOLUME = 0.3;
/** The delay from the engine's landing of a block to its landing on screen. */
const LANDING_MS = 70;
/** The shortest chain that ends with a fanfare. */
const LONG_CHAIN = 4;
const STAR_COLOURS = ["#ffe14d", "#ffffff", "#ff9ad5"];

interface EffectsOptions {
  /** The playfield's canvas, once it is on the page. */
  canvas(): HTMLElement | undefined;
  stack(): Stack;
  readonly t: Translate;
  /** Whether the playfield is played from this screen. */
  readonly mine: boolean;
  /** Plays the sounds more quietly, so that an opponent's do not drown the player's own. */
  readonly faint?: boolean;
  /** Shows the points of each combo and link. */
  readonly showsPoints: boolean;
  /** The score to which those points fly. */
  readonly score?: RefObject<HTMLElement | null>;
  /** The opponent's display of incoming garbage, to which each combo and link throws a star. */
  readonly opponentGarbage?: RefObject<HTMLElement | null>;
}

/** Returns a point of a playfield, in cells from its bottom left corner. */
function anchorIn(canvas: HTMLElement | undefined, column: number, row: number): Anchor | undefined {
  const middle = anchorOf(canvas);
  if (!middle) return undefined;
  const size = middle.size / COLUMNS;
  return { x: middle.x + (column - COLUMNS / 2) * size, y: middle.y - (row - ROWS / 2) * size, size };
}

export function createEffects(options: EffectsOptions): StepListener {
  const { canvas, stack, t, mine, faint, showsPoints, score, opponentGarbage } = options;
  const play = (sound: Sound): void => playSound(faint ? amplified(sound, OPPONENT_VOLUME) : sound);
  let lastLink = 0;

  function celebrate(size: number, link: number, cell: number): void {
    const at = anchorIn(canvas(), (cell % COLUMNS) + 0.5, rowAt(cell) + 0.5);
    // A banner goes above the stack, so that it hides none of the panels that the next link needs.
    const above = anchorIn(canvas(), COLUMNS / 2, Math.min(ROWS - 0.7, standingRows(stack()) + 1));
    if (!at || !above) return;
    const fontSize = Math.max(15, at.size * (0.75 + 0.05 * Math.min(link, 6)));
    if (link > 0) {
      showBanner(t("history.chain", { length: link }), above, { fontSize });
      burst(above, { colours: STAR_COLOURS, shape: "star", count: 6, size: 0.5, reach: 3 });
    }
    if (size >= SMALLEST_COMBO) {
      const place = link > 0 ? { ...above, y: above.y - 1.1 * fontSize } : above;
      showBanner(t("banner.combo", { size }), place, { tone: "good", fontSize: 0.85 * fontSize });
    }
    throwStars(at, anchorOf(opponentGarbage?.current), STAR_COLOURS);
    if (showsPoints) flyPoints(`+${pointsFor(size, link)}`, at, anchorOf(score?.current), { tone: "plain" });
    if (mine) vibrate("light");
  }

  function jolt(strength: number, row: number, columns: readonly number[]): void {
    const cell = anchorIn(canvas(), 0, 0)?.size ?? 0;
    const dust = columns.map((column) => anchorIn(canvas(), column, row));
    shake(canvas()?.parentElement, { pixels: cell * strength, delay: LANDING_MS });
    for (const at of dust)
      burst(at, { colours: ["#e6dcff"], count: 4, size: 0.3, fall: -0.3, duration: 450, delay: LANDING_MS });
    if (mine) vibrate("strong", LANDING_MS);
  }

  return {
    swapped: () => mine && play(SOUNDS.swap),
    popped: (rank) => play(upTheScale(SOUNDS.pop, rank + lastLink)),
    matched(size, link, cell) {
      const combo = size >= SMALLEST_COMBO;
      lastLink = link;
      play(link > 0 ? upTheScale(SOUNDS.chain, link - 2) : combo ? SOUNDS.combo : SOUNDS.match);
      if (link > 0 || combo) celebrate(size, link, cell);
    },
    chainEnded: (length) => length >= LONG_CHAIN && play(SOUNDS.fanfare),
    landed({ row, column, width, height }) {
      play(delayed(SOUNDS.block, LANDING_MS / 1000));
      jolt(Math.min(0.22, 0.07 + 0.008 * width * height), row, [column + 0.3, column + width - 0.3]);
    },
    toppedOut() {
      playSound(SOUNDS.topOut);
      jolt(0.25, ROWS - 0.5, [1, 3, 5]);
    },
  };
}
