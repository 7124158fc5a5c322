// Draws a person's round portrait, in a mood. A game makes each of its characters by adding hair, a hat and clothes.

import "./face.css";
import type { ReactNode } from "react";
import type { Shape } from "../drawing.ts";
import { oval } from "../paths.ts";
import { Shapes } from "../shapes.tsx";
import type { Mood } from "./character.ts";

/**
 * Shapes are in a square of 100. The head spans x 27 to 73 and y 26 to 80, with the eyes at y 54 and the mouth at y 69.
 * The shoulders start at y 84.
 */
export interface Appearance {
  readonly background: string;
  readonly skin: string;
  readonly coat: string;
  /** The colour of the eyebrows. */
  readonly brows: string;
  /** Drawn behind the head, such as long hair or a hood. */
  readonly behind?: readonly Shape[];
  /** Drawn over the head and under the eyes and the mouth, such as a fringe, a beard or a collar. */
  readonly over?: readonly Shape[];
  /** Drawn last, such as a hat, glasses or a moustache. */
  readonly front?: readonly Shape[];
}

const INK = "#23203a";
const SHADE = "rgb(90 30 10 / 0.16)";
const BLUSH = "rgb(255 90 90 / 0.25)";
const OPEN_EYES: readonly Shape[] = [40, 60].flatMap((x) => [
  [oval(x, 54.5, 2.9, 3.5), INK],
  [oval(x + 1, 53.2, 1), "white"],
]);

const EXPRESSIONS: Readonly<Record<Mood, { readonly brows: string; readonly shapes: readonly Shape[] }>> = {
  plain: {
    brows: "M35 47.5q5-3 9-1M65 47.5q-5-3-9-1",
    shapes: [...OPEN_EYES, ["M42 67q8 4.5 16 0-2 6-8 6t-8-6z", "#7a2b2b"]],
  },
  glad: {
    brows: "M35 46q5-4 9-1.5M65 46q-5-4-9-1.5",
    shapes: [
      ["M35.5 56q4.5-9 9 0-4.5-3.5-9 0zM55.5 56q4.5-9 9 0-4.5-3.5-9 0z", INK],
      ["M40 65.5h20q-1 11-10 11t-10-11z", "#7a2b2b"],
      ["M42 66h16l-1 3.5H43z", "white"],
    ],
  },
  sad: {
    brows: "M35 49q6 0 9-4.5M65 49q-6 0-9-4.5",
    shapes: [...OPEN_EYES, ["M43 73q1-6 7-6t7 6q-7-3.5-14 0z", "#7a2b2b"]],
  },
};

/** It is hidden from screen readers, because a name is always written beside it. */
export function Face({
  appearance,
  mood = "plain",
}: {
  readonly appearance: Appearance;
  readonly mood?: Mood;
}): ReactNode {
  const { background, skin, coat, brows, behind = [], over = [], front = [] } = appearance;
  const expression = EXPRESSIONS[mood];
  const body: Shape[] = [
    [oval(50, 106, 38, 24), coat],
    ["M41 72h18v12q-9 9-18 0z", skin],
    ["M41 73h18v7q-9 6-18 0z", SHADE],
    [oval(26.5, 56, 4.5, 6) + oval(73.5, 56, 4.5, 6), skin],
    ["M27 50c0-16 10-24 23-24s23 8 23 24c0 19-9 30-23 30S27 69 27 50z", skin],
    [oval(35, 63, 4.5, 3) + oval(65, 63, 4.5, 3), BLUSH],
  ];
  return (
    <svg className="portrait" viewBox="0 0 100 100" style={{ background }} fillRule="evenodd" aria-hidden="true">
      <Shapes shapes={[...behind, ...body, ...over, [oval(50, 61, 3.2, 2.4), SHADE], ...expression.shapes]} />
      <path d={expression.brows} fill="none" stroke={brows} strokeWidth="2.6" strokeLinecap="round" />
      <Shapes shapes={front} />
    </svg>
  );
}
