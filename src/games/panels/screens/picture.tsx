// The illustration on SameGame's card on the home page.

import type { ReactNode } from "react";
import { oval, roundedRect } from "../../../ui/paths.ts";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import { CURSOR, PLAYFIELD_COLOUR } from "./panel-shapes.ts";
import { CellShapes, Rows } from "./rows.tsx";

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#ffb3b8" dark="#4f2f96">
      <Shapes
        shapes={[
          [oval(40, 70, 26), "#ffe9a0"],
          ["M0 110h400v90H0z", "#3f86cf"],
          ["M290 124q60-90 130 0z", "#6cc24f"],
          ["M0 150q200 50 400 10v40H0z", "#3c9147"],
        ]}
      />
      <g transform="translate(76 34) rotate(-4) scale(0.41)">
        <path d={roundedRect(-16, -16, 632, 600, 36)} fill={PLAYFIELD_COLOUR} stroke="#f0c060" strokeWidth={18} />
        <Rows rows={[".13..3", "154321", "425414", "312532", "541245"]} y={0.3} />
        <CellShapes shapes={CURSOR} x={2} y={1.3} />
      </g>
    </PictureFrame>
  );
}
