// The four steps of SameGame's lesson, each a board and a goal, and the state of an attempt at one.

import type { StepStatus } from "../../../../ui/lesson.ts";
import { COLUMNS, rowAt } from "../../rules/engine/cell.ts";
import { parseStack } from "../../rules/engine/diagram.ts";
import { SMALLEST_COMBO } from "../../rules/engine/rewards.ts";
import type { Stack, StepListener } from "../../rules/engine/stack.ts";
import { step } from "../../rules/engine/step.ts";

/** Only the bottom of the playfield is shown. */
const SHOWN_ROWS = 6;
const LEVEL = 2;

export interface LessonStep {
  readonly id: "swap" | "combo" | "chain" | "block";
  readonly diagram: string;
  /** The left cell of the swap that is shown. */
  readonly solution: number;
  isMet(stack: Stack): boolean;
}

export const STEPS: readonly LessonStep[] = [
  {
    id: "swap",
    diagram: `. B Y . . .
              G Y P B Y .
              R R G R B P`,
    solution: 2,
    isMet: ({ score }) => score > 0,
  },
  {
    id: "combo",
    diagram: `. . Y . . .
              . G B Y . .
              P R Y G B .
              B G Y R P R`,
    solution: 14,
    isMet: ({ bestCombo }) => bestCombo >= SMALLEST_COMBO,
  },
  {
    id: "chain",
    diagram: `. . R . . .
              . . B . . .
              P G Y B P .
              R R B P G Y`,
    solution: 8,
    isMet: ({ bestChain }) => bestChain > 1,
  },
  {
    id: "block",
    diagram: `# # # # # #
              G P P Y P B
              R B Y G R Y`,
    solution: 9,
    isMet: ({ blocks }) => blocks.every(({ breaking }) => breaking > 0),
  },
];

/** One attempt at a step. After a wrong swap the board can still be played, and put right. */
export class LessonAttempt {
  readonly stack: Stack;
  status: StepStatus = "ready";
  readonly #start: string;
  readonly #step: LessonStep;

  /** A finger needs no cursor, so on a touch screen it starts under the golden frame, where it distracts nobody. */
  constructor(lessonStep: LessonStep, isTouch = false) {
    this.#step = lessonStep;
    this.stack = parseStack(lessonStep.diagram, { level: LEVEL });
    if (isTouch) this.stack.cursor = lessonStep.solution;
    this.#start = this.stack.cells.join();
  }

  play(input: number, listener?: StepListener): void {
    const { stack } = this;
    step(stack, input, undefined, listener);
    if (rowAt(stack.cursor) >= SHOWN_ROWS) stack.cursor -= COLUMNS;
    if (this.#step.isMet(stack)) this.status = "done";
    else if (stack.settled) this.status = stack.cells.join() === this.#start ? "ready" : "missed";
  }
}
