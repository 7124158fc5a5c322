// The state of a SameGame match, and what follows from it: who may play more frames, and who has won.

import type { Outcome, Seat } from "../../../kernel/game.ts";
import { TRAVEL_FRAMES } from "./engine/levels.ts";
import { isOver, type Snapshot } from "./engine/stack.ts";

/** One stack for each seat. The stacks advance independently, so each is at a frame of its own. */
export interface PanelsState {
  readonly stacks: readonly Snapshot[];
}

type Progress = Pick<Snapshot, "frame" | "lost" | "limit" | "trial">;

/** The last frame that a stack may play. No garbage that the opponent has yet to send can drop by then. */
export function maxSafeFrame(opponent: Progress | undefined): number {
  return opponent ? opponent.frame + TRAVEL_FRAMES : Number.POSITIVE_INFINITY;
}

/** Whether a stack has a frame to play that is safe (see `maxSafeFrame`) and can still change the result. */
export function canAdvance(stack: Progress, opponent: Progress | undefined): boolean {
  return !isOver(stack) && stack.frame < (opponent?.lost ? opponent.frame : maxSafeFrame(opponent));
}

export function waitingFor({ stacks }: PanelsState): Seat[] {
  return stacks.flatMap((stack, seat) => (canAdvance(stack, stacks[1 - seat]) ? [seat] : []));
}

/**
 * The outcome, or undefined while the match goes on. The earliest loss decides, once every stack has reached its frame.
 */
export function outcome({ stacks }: PanelsState): Outcome | undefined {
  if (stacks[0]?.trial?.verdict === "solved") return { winners: [0], reason: "solved" };
  if (stacks.every((stack) => isOver(stack) && !stack.lost)) return { winners: [], reason: "time-up" };
  const end = Math.min(...stacks.filter((stack) => stack.lost).map((stack) => stack.frame));
  if (stacks.some((stack) => stack.frame < end)) return undefined;
  const winners = stacks.flatMap((stack, seat) => (stack.lost && stack.frame === end ? [] : [seat]));
  if (stacks.length === 1) return { winners, reason: "topped-out" };
  if (winners.length === 0) return { winners, draw: true, reason: "both-topped-out" };
  return { winners, reason: stacks[0]?.series ? "most-rounds" : "outlasted" };
}
