// The contract of a lesson: a few steps on a prepared board, at each of which the player makes a move.

import type { ReactNode } from "react";
import type { GameTypes, Seat } from "../kernel/game.ts";
import type { Setup } from "../kernel/record.ts";

/** A step is `loading` while the player's move waits for a download. It is `missed` while a wrong move stands on the board, which only a lesson with a board of its own allows. */
export type StepStatus = "ready" | "loading" | "missed" | "done";

/** The texts `lessons.<lesson>.steps.<id>.task` and `.done` say what to do, and then what it did. */
interface LessonStep {
  readonly id: string;
}

export interface ScriptedMove<G extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly move: G["move"];
}

export interface ScriptedStep<G extends GameTypes = GameTypes> extends LessonStep {
  /** Moves that are played unseen as the step opens, to reach its position. */
  readonly before?: readonly ScriptedMove<G>[];
  /** The move that the player must make, in the first seat. Any other is refused. */
  readonly move: G["move"];
  /** Whether another move will do as well, such as any placing of a fleet. Later steps must work after it too. */
  accepts?(move: G["move"], view: G["view"]): boolean;
  /** Moves that follow the player's, one after another, as they watch. */
  readonly after?: readonly ScriptedMove<G>[];
  /** A CSS selector. Whatever it finds on the stage gets a golden frame, until the move is made. */
  readonly highlight: string;
}

/** A lesson of a turn-based game: a real match on the game's own board, in which every move is scripted. */
export interface ScriptedLesson<G extends GameTypes = GameTypes> {
  readonly setup: Pick<Required<Setup>, "players" | "seed"> & { readonly options: Partial<G["options"]> };
  readonly steps: readonly ScriptedStep<G>[];
}

export interface LessonBoardProps {
  /** The index of the step. The board is mounted anew for each attempt at a step. */
  readonly step: number;
  onStatus(status: StepStatus): void;
}

/** A lesson that brings its own board, as a real-time game's must. */
export interface LiveLesson<G extends GameTypes = GameTypes> {
  /** The match whose backdrop is shown. */
  readonly setup: Pick<Setup, "players"> & { readonly options: Partial<G["options"]> };
  readonly steps: readonly LessonStep[];
  /** Fills the stage. */
  Board(props: LessonBoardProps): ReactNode;
}

export type Lesson<G extends GameTypes = GameTypes> = ScriptedLesson<G> | LiveLesson<G>;
