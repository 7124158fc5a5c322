// The illustration on Chain Shot's card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import { TILE_STYLES, tileShapes } from "../../../ui/tile-art.ts";

const ROWS = ["by.y....", "byry....", "vygygy..", "vygygyr.", "gbvvrygg"];
const BY_LETTER = new Map(Object.entries(TILE_STYLES).map(([name, look]) => [name.charAt(0), look]));

export default function Picture(): ReactNode {
  const tiles = ROWS.flatMap((row, y) =>
    [...row].map((letter, x) => {
      const look = BY_LETTER.get(letter);
      return look && <Shapes key={`${x}/${y}`} shapes={tileShapes(look)} x={x} y={y} />;
    }),
  );
  return (
    <PictureFrame light="#d2c6f7" dark="#2a2152">
      <g transform="translate(60 34) rotate(-4) scale(0.36)">{tiles}</g>
    </PictureFrame>
  );
}
