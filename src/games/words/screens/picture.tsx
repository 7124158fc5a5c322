// The illustration on Hidden Words' card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";

const LETTERS = "TABESMLONURD";
const WORD = [0, 1, 2, 6, 3];

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#7a4722" dark="#4a2a13">
      <path d="M0 44h400M0 104h400M0 164h400M40 44v60m320 0v60" stroke="#2a1204" strokeWidth={2} opacity={0.6} />
      <path d="M0 20q90-12 200 0t200-4M0 72q90 14 200 0t200 8M0 136q90-14 200 0t200-6" fill="none" stroke="#0003" />
      <g transform="translate(70 36) rotate(-5) scale(0.63)">
        <rect x={-24} y={-16} width={464} height={400} rx={40} fill="#0005" />
        <rect x={-18} y={-18} width={436} height={400} rx={30} fill="#12503f" stroke="#dc9c50" strokeWidth={20} />
        {[...LETTERS].map((letter, cell) => (
          <g key={letter} transform={`translate(${(cell % 4) * 100 + 6} ${Math.floor(cell / 4) * 100 + 4})`}>
            <rect y={9} width={88} height={83} rx={19} fill={WORD.includes(cell) ? "#c27508" : "#bda87c"} />
            <rect width={88} height={83} rx={19} fill={WORD.includes(cell) ? "#ffd257" : "#fffaeb"} />
            <text x={44} y={61} fill="#1f2a44" fontSize={54} fontWeight={900} textAnchor="middle">
              {letter}
            </text>
          </g>
        ))}
        <path d="M88 46h24m76 0h24m38 40v22m34 4 32-32" stroke="#d9480f" strokeWidth={17} strokeLinecap="round" />
      </g>
    </PictureFrame>
  );
}
