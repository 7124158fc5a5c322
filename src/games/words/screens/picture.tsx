import type { ReactNode } from "react";
import { Dice } from "./art.tsx";

export default function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 400 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width={400} height={200} style={{ fill: "light-dark(#f6dcae, #3d2c1a)" }} />
      <g transform="translate(66 34) rotate(-5) scale(0.62)">
        <rect className="words-wood" x={-12} y={-12} width={424} height={424} rx={32} />
        <Dice tray={[..."tabesmlonurdicep"]} path={[0, 1, 2, 6, 3]} />
      </g>
    </svg>
  );
}
