// The board of SameGame's lesson: the lower half of a playfield, with a frame round the two panels to swap.

import "../playfield.css";
import "./board.css";
import { type ReactNode, useEffect, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import type { LessonBoardProps } from "../../../../ui/lesson.ts";
import { useText } from "../../../../ui/locale.ts";
import { COLUMNS, ROWS, rowAt } from "../../rules/engine/cell.ts";
import { KeyCard } from "../key-card.tsx";
import { Playfield } from "../playfield.tsx";
import { LessonAttempt, STEPS } from "./steps.ts";
import { useLessonAttempt } from "./use-lesson-attempt.ts";

function Pointer({ cell }: { readonly cell: number }): ReactNode {
  const place = { left: `${((cell % COLUMNS) / COLUMNS) * 100}%`, bottom: `${(rowAt(cell) / ROWS) * 100}%` };
  return (
    <svg className="panels-pointer" style={place} viewBox="0 0 200 100" aria-hidden="true">
      <rect width="200" height="100" rx="18" />
      <path d="M72 50l18-17v11h20V33l18 17-18 17V56H90v11z" />
    </svg>
  );
}

export function LessonBoard({ step, onStatus }: LessonBoardProps): ReactNode {
  const t = useText();
  const lessonStep = must(STEPS[step]);
  const [attempt] = useState(() => new LessonAttempt(lessonStep, matchMedia("(pointer: coarse)").matches));
  const { live, status } = useLessonAttempt(attempt);
  useEffect(() => onStatus(status), [onStatus, status]);
  const { solution } = lessonStep;
  const place = { row: rowAt(solution) + 1, left: (solution % COLUMNS) + 1, right: (solution % COLUMNS) + 2 };
  return (
    <div className="panels-lesson">
      <div className="panels-lesson-playfield">
        <Playfield live={live} seat={0} mine label={t("lessons.lesson.board", place)} className="">
          {status === "ready" && <Pointer cell={solution} />}
        </Playfield>
      </div>
      <div className="card">
        <KeyCard />
      </div>
    </div>
  );
}
