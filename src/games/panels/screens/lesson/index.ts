// SameGame's lesson, which teaches swaps, combos, chains and garbage blocks on Pip's island.

import type { Lesson } from "../../../../ui/lesson.ts";
import type { Panels } from "../../rules/index.ts";
import { LessonBoard } from "./board.tsx";
import { STEPS } from "./steps.ts";

export default function lesson(): Lesson<Panels> {
  return { setup: { options: { level: 1 }, players: [{ name: "" }] }, steps: STEPS, Board: LessonBoard };
}
