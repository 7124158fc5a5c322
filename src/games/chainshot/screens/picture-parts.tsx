// The gems and the night sky of Chain Shot's small pictures. The home page loads this file, so they are kept simple.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";

/** Each gem's outline round its centre, and its colour. */
const GEMS = [
  ["M0-26 13-40h19l14 16v24L0 46-46 0v-24l14-16h19z", "#f0304f"],
  ["M-18-44h36l26 26v36L18 44h-36l-26-26v-36z", "#14b86b"],
  ["M-7-46H7l40 72-7 12h-80l-7-12z", "#259cf5"],
  ["M0-48 17-21l31 8L28 12l2 32L0 32l-30 12 2-32-20-25 31-8z", "#fbc21c"],
  ["M0-48 44 0 0 48-44 0z", "#a05af5"],
];

interface GemRowsProps {
  /** Each digit is a gem's colour, and a space is a gap. The top row comes first. */
  readonly rows: readonly string[];
  /** The centre of the top left gem. */
  readonly x: number;
  readonly y: number;
  /** The width of a gem. */
  readonly size: number;
}

export function GemRows({ rows, x, y, size }: GemRowsProps): ReactNode {
  return rows.flatMap((digits, row) =>
    [...digits].map((digit, column) => {
      const [outline, fill] = GEMS[Number.parseInt(digit, 10)] ?? [];
      return (
        outline && (
          <g
            key={`${column}/${row}`}
            transform={`translate(${x + column * size} ${y + row * size}) scale(${size / 100})`}
          >
            <path d={outline} fill={fill} />
            <path d={outline} fill="#fff6" transform="translate(-2 -3) scale(.55)" />
          </g>
        )
      );
    }),
  );
}

export function NightPicture({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <PictureFrame light="#2f2780" dark="#1a1655">
      <circle cx={310} cy={58} r={26} fill="#fbefc8" stroke="#fff2" strokeWidth={18} />
      <path d="M0 200v-70l60-40 90 50 110-44 70 40 70-26v90z" fill="#0c0c3099" />
      <path d="M170 36h0m56 26h0m140 30h0M250 24h0M24 40h0" stroke="#fff" strokeWidth={3} strokeLinecap="round" />
      {children}
    </PictureFrame>
  );
}
