// What is seen and heard over a Chain Shot board after a move: sparks, flying points, praise, and fireworks.

import type { Translate } from "../../../kernel/translate.ts";
import { type Anchor, anchorOf } from "../../../ui/effects/effects-layer.ts";
import { flyPoints, showBanner } from "../../../ui/effects/floating-text.ts";
import { burst, ripple } from "../../../ui/effects/particles.ts";
import { vibrateForPlayer } from "../../../ui/effects/vibrate.ts";
import type { MatchClientState } from "../../../ui/match-client.ts";
import { delayed } from "../../../ui/sound/compose.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import type { ChainShot } from "../rules/index.ts";
import { pointsFor } from "../rules/position.ts";
import type { ChainShotEvent } from "../rules/state.ts";
import { cutOf } from "./art/cuts.ts";
import { removalSound, SOUNDS } from "./sounds.ts";

/** When a group that has swollen breaks, and when the last gems have settled. */
const BREAK_MS = 130;
const SETTLED_MS = 550;
const FIREWORK_GAP_MS = 130;
/** The praise for a group of at least so many gems. */
const PRAISES = [
  { gems: 30, text: "praise.huge" },
  { gems: 18, text: "praise.great" },
  { gems: 10, text: "praise.big" },
] as const;
/** Where each firework bursts, from the middle of the board, as shares of its side. */
const FIREWORKS = [
  [-0.28, -0.26],
  [0.3, -0.3],
  [-0.3, 0.24],
  [0.27, 0.2],
] as const;

interface EffectContext {
  readonly client: MatchClientState<ChainShot>;
  readonly board: Anchor;
  readonly score: Anchor | undefined;
  readonly t: Translate;
  readonly formatNumber: (value: number) => string;
}

function showRemoval(context: EffectContext, { group, colour }: ChainShotEvent & { type: "removed" }): void {
  const { client, board, score, t, formatNumber } = context;
  const state = client.view;
  const cell = board.size / Math.min(state.width, state.height);
  const mean = (axis: "row" | "column"): number => group.reduce((sum, spot) => sum + spot[axis], 0) / group.length;
  const middle = {
    x: board.x + (mean("column") + 0.5 - state.width / 2) * cell,
    y: board.y - (mean("row") + 0.5 - state.height / 2) * cell,
    size: cell,
  };
  const praise = PRAISES.find(({ gems }) => group.length >= gems);
  const colours = ["white", ...cutOf(colour).tones.slice(3)];
  const reach = 1 + Math.sqrt(group.length) / 1.6;
  const count = Math.min(12, 3 + group.length);
  burst(middle, { colours, shape: "star", count, size: 0.6, reach, fall: 0.6, duration: 520, delay: BREAK_MS });
  const points = pointsFor(group.length);
  const fontSize = Math.max(24, board.size / (praise ? 9 : 16));
  if (points > 0) flyPoints(`+${formatNumber(points)}`, middle, score, { fontSize });
  playSound(removalSound(group.length));
  if (!praise) return;
  playSound(delayed(SOUNDS.bigGroup, BREAK_MS / 1000));
  vibrateForPlayer(client, "strong", BREAK_MS);
  ripple(middle, { colour: colours[2], reach: Math.min(7, 2 * reach), duration: 400, delay: BREAK_MS });
  if (!state.over)
    showBanner(t(praise.text), { ...middle, y: middle.y + fontSize }, { tone: "plain", fontSize: 0.9 * fontSize });
}

function showEnd(context: EffectContext, { left, points }: ChainShotEvent & { type: "ended" }): void {
  const { client, board, score, t, formatNumber } = context;
  const cleared = left === 0;
  const text = { fontSize: Math.max(28, board.size / 9), delay: SETTLED_MS };
  const above = { ...board, y: board.y - 1.2 * text.fontSize };
  showBanner(t(cleared ? "praise.cleared" : "praise.stuck"), board, {
    ...text,
    tone: cleared ? "gold" : "plain",
    duration: 1100,
  });
  if (points !== 0)
    flyPoints(`${cleared ? "+" : "−"}${formatNumber(Math.abs(points))}`, above, score, {
      ...text,
      tone: cleared ? "good" : "bad",
    });
  playSound(delayed(cleared ? SOUNDS.cleared : SOUNDS.stuck, SETTLED_MS / 1000));
  if (!cleared) return;
  vibrateForPlayer(client, "celebration", SETTLED_MS);
  for (const [index, [across, down]] of FIREWORKS.entries()) {
    const at = { x: board.x + across * board.size, y: board.y + down * board.size, size: board.size / 4 };
    const delay = SETTLED_MS - 150 + index * FIREWORK_GAP_MS;
    burst(at, {
      colours: cutOf(index).tones.slice(3),
      shape: "star",
      count: 12,
      size: 0.26,
      fall: 0.25,
      duration: 700,
      delay,
    });
  }
}

/** `root` is the match's screen. */
export function showEvents(
  root: Element | null,
  match: Omit<EffectContext, "board" | "score">,
  events: readonly ChainShotEvent[],
): void {
  const board = anchorOf(root?.querySelector(".chainshot-case"));
  if (!board) return;
  const context = { ...match, board, score: anchorOf(root?.querySelector(".chainshot-score b")) };
  const removed = events.findLast((event) => event.type === "removed");
  const ended = events.find((event) => event.type === "ended");
  if (removed) showRemoval(context, removed);
  if (ended) showEnd(context, ended);
}
