// The illustration on Hidden Words' card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { PictureTable, PictureTray } from "./art/picture-parts.tsx";

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#7a4722" dark="#4a2a13">
      <PictureTable />
      <g transform="translate(70 36) rotate(-5) scale(0.63)">
        <PictureTray letters="TABESMLONURD" side={4} path={[0, 1, 2, 6, 3]} />
      </g>
    </PictureFrame>
  );
}
