// The illustration on SameGame's card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import { roundedRect } from "../../../ui/tile-art.ts";
import { Rows } from "./art.tsx";
import { CURSOR, PLAYFIELD_COLOUR } from "./shapes.ts";

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#fbb1cf" dark="#4a1730">
      <g transform="translate(66 30) rotate(-4) scale(0.43)">
        <path d={roundedRect(-16, -16, 632, 600, 36)} fill={PLAYFIELD_COLOUR} />
        <Rows rows={[".13..3", "154321", "425414", "312532", "541245"]} y={0.3} />
        <Shapes shapes={CURSOR} x={2} y={1.3} />
      </g>
    </PictureFrame>
  );
}
