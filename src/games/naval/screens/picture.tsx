// The illustration on Naval Battle's card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Hull } from "./art/hull.tsx";

const BLAST =
  "m2-47 7 22 18-15-6 23 25-2-20 15 21 14-24 2 10 24-22-13-6 24-9-22-18 17 4-25-28 3 21-17-21-16 25 1-8-25 20 13z";

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#1487d2" dark="#0e5fa3">
      <g transform="translate(-14 4) rotate(-6) scale(0.46)">
        {[0, 1, 2, 3, 4, 5].map((row) => (
          <path
            key={row}
            d={`M-97 ${row * 100}h1200`}
            stroke="#072050"
            strokeWidth={94}
            strokeDasharray="94 6"
            opacity={0.12 + row * 0.06}
          />
        ))}
        <g transform="translate(50 200)">
          <Hull kind="carrier" />
        </g>
        <g transform="translate(450 300)">
          <Hull kind="cruiser" look="hit" />
        </g>
        <g transform="translate(100 400)">
          <Hull kind="submarine" />
        </g>
        <g transform="translate(550 100)">
          <Hull kind="destroyer" />
        </g>
        <g fill="white" stroke="white" strokeWidth={40} strokeOpacity={0.3}>
          <circle cx={350} cy={300} r={10} />
          <circle cx={250} cy={100} r={10} />
          <circle cx={650} cy={500} r={10} />
        </g>
        <g transform="translate(735 280) scale(1.9)">
          <path d={BLAST} fill="#ff7a1a" stroke="#b82c0a" strokeWidth={2} />
          <path d={BLAST} fill="#ffdf4d" transform="rotate(20) scale(0.62)" />
          <circle r={10} fill="white" />
        </g>
      </g>
    </PictureFrame>
  );
}
