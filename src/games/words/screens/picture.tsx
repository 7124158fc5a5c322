// The illustration on Hidden Words' card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Dice } from "./art.tsx";

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#f6dcae" dark="#3d2c1a">
      <g transform="translate(66 34) rotate(-5) scale(0.62)">
        <rect className="words-wood" x={-12} y={-12} width={424} height={424} rx={32} />
        <Dice tray={[..."tabesmlonurdicep"]} path={[0, 1, 2, 6, 3]} />
      </g>
    </PictureFrame>
  );
}
