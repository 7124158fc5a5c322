// Draws the portrait of one of the campaign's rivals, looking plain, glad or beaten.

import "./portrait.css";
import type { ReactNode } from "react";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { Shape } from "../../../../ui/tile-art.ts";
import { oval } from "../../../../ui/tile-art.ts";
import type { Rival } from "../../rules/rivals.ts";
import { FACES, INK } from "./faces.ts";

const MOUTHS = { plain: "M42 71q8 6 16 0", glad: "M41 70q9 12 18 0z", beaten: "M43 75q7-6 14 0" };

interface PortraitProps {
  readonly rival: Rival;
  readonly mood?: keyof typeof MOUTHS;
}

function Mirrored({ shapes }: { readonly shapes: readonly Shape[] }): ReactNode {
  return [undefined, "matrix(-1 0 0 1 100 0)"].map((transform, side) => (
    <g key={side} transform={transform}>
      <Shapes shapes={shapes} />
    </g>
  ));
}

/** A portrait. It is hidden from screen readers, because the rival's name is always written beside it. */
export function Portrait({ rival, mood = "plain" }: PortraitProps): ReactNode {
  const { background, skin, coat, head, ears, marks, eye, beak } = FACES[rival];
  const [x, y] = eye;
  const eyes: Record<typeof mood, Shape[]> = {
    plain: [
      [oval(x, y, 4, 5), INK],
      [oval(x + 1, y - 2, 1.5), "#fff"],
    ],
    glad: [[`M${x - 6} ${y + 3}q6-13 12 0q-6-5-12 0z`, INK]],
    beaten: [[`M${x - 5} ${y - 6}l11 6-11 6v-3l5-3-5-3z`, INK]],
  };
  return (
    <svg className="panels-portrait" viewBox="0 0 100 100" style={{ background: background }} aria-hidden="true">
      <path d={oval(50, 102, 32, 24)} fill={coat} />
      <Mirrored shapes={ears} />
      <path d={head} fill={skin} />
      <Mirrored shapes={[...marks, ...eyes[mood]]} />
      {beak ? (
        <path d={beak} fill="#f28a24" />
      ) : (
        <path d={MOUTHS[mood]} fill={mood === "glad" ? INK : "none"} stroke={INK} strokeWidth="2.5" />
      )}
    </svg>
  );
}
