// The picture at the head of the end screen: a trophy for a win, a torn flag for a loss, or a medal.

import type { ReactNode, Ref } from "react";
import type { Shape } from "../../ui/drawing.ts";
import { oval, roundedRect, sparkle } from "../../ui/paths.ts";
import { Shapes } from "../../ui/shapes.tsx";
import type { PersonalResult } from "./outcome.ts";

const STAR = "M50 29l4.2 9 9.8 1.2-7.2 6.8 1.9 9.7L50 51l-8.7 4.7 1.9-9.7-7.2-6.8 9.8-1.2z";

const TROPHY: readonly Shape[] = [
  ["M30 24H14v9q0 20 22 24l-1-7q-14-3-14-19h9zM70 24h16v9q0 20-22 24l1-7q14-3 14-19h-9z", "#e09a12"],
  ["M45 60h10l2 14H43z", "#d38c0c"],
  ["M27 18h46v20q0 26-23 28-23-2-23-28z", "#ffc93c"],
  ["M62 18h11v20q0 26-23 28 12-8 12-28z", "#f0aa1a"],
  ["M32 24h5v14q0 10 4 17-9-5-9-17z", "#ffeaa6"],
  [roundedRect(24, 14, 52, 7, 3.5), "#ffdf70"],
  [STAR, "#fff8dc"],
  [roundedRect(36, 72, 28, 7, 3), "#ffc93c"],
  [roundedRect(29, 78, 42, 12, 3), "#7a4420"],
  [roundedRect(40, 81.5, 20, 5, 1.5), "#ffdf70"],
  [sparkle(13, 66, 6) + sparkle(88, 12, 7) + sparkle(85, 70, 4), "#fff8dc"],
];

const TORN_FLAG: readonly Shape[] = [
  ["M12 88q8-14 24-14t28 14z", "#6d7ba0"],
  ["M52 88q8-9 18-9t18 9z", "#56648a"],
  ["M31 80l8-64 5 .6-8 64z", "#b98650"],
  ["M43 20q12-4 22 2t22 4l-9 7 7 5-11 4 8 10q-12 1-21-4t-22-1z", "#f3f0e8"],
  ["M65 22q10 6 22 4l-9 7 7 5-11 4 8 10q-12 1-21-4z", "#d5d6de"],
  [oval(42, 14, 4.5), "#ffc93c"],
];

const MEDAL: readonly Shape[] = [
  ["M36 56 22 90l15-3 8 11 11-34z", "#4da3ff"],
  ["M64 56l14 34-15-3-8 11-11-34z", "#2f7fd6"],
  [oval(50, 44, 30), "#9aa9c9"],
  [oval(50, 42, 30), "#e6ecf8"],
  [oval(50, 42, 22), "#b9c6e0"],
  [STAR, "#ffffff"],
];

const EMBLEMS: Readonly<Record<PersonalResult, readonly Shape[]>> = {
  won: TROPHY,
  lost: TORN_FLAG,
  even: MEDAL,
  watched: MEDAL,
};

export function ResultEmblem({
  result,
  ref,
}: {
  readonly result: PersonalResult;
  readonly ref: Ref<HTMLDivElement>;
}): ReactNode {
  return (
    <div ref={ref} className="end-emblem">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <Shapes shapes={EMBLEMS[result]} />
      </svg>
    </div>
  );
}
