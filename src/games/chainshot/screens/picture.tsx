// The illustration on Chain Shot's card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";

const ROWS = ["20      ", "2301    ", "433112  ", "44301220"];
/** Each gem's outline round its centre, and its colour. */
const GEMS = [
  ["M0-26 13-40h19l14 16v24L0 46-46 0v-24l14-16h19z", "#f0304f"],
  ["M-18-44h36l26 26v36L18 44h-36l-26-26v-36z", "#14b86b"],
  ["M-7-46H7l40 72-7 12h-80l-7-12z", "#259cf5"],
  ["M0-48 17-21l31 8L28 12l2 32L0 32l-30 12 2-32-20-25 31-8z", "#fbc21c"],
  ["M0-48 44 0 0 48-44 0z", "#a05af5"],
];

export default function Picture(): ReactNode {
  const gems = ROWS.flatMap((row, y) =>
    [...row].map((digit, x) => {
      const [outline, fill] = GEMS[Number.parseInt(digit, 10)] ?? [];
      return (
        <g key={`${x}/${y}`} transform={`translate(${60 + x * 40} ${52 + y * 40}) scale(.4)`}>
          <path d={outline} fill={fill} />
          <path d={outline} fill="#fff6" transform="translate(-2 -3) scale(.55)" />
        </g>
      );
    }),
  );
  return (
    <PictureFrame light="#2f2780" dark="#1a1655">
      <circle cx={310} cy={58} r={26} fill="#fbefc8" stroke="#fff2" strokeWidth={18} />
      <path d="M0 200v-70l60-40 90 50 110-44 70 40 70-26v90z" fill="#0c0c3099" />
      <path d="M170 36h0m56 26h0m140 30h0M250 24h0M24 40h0" stroke="#fff" strokeWidth={3} strokeLinecap="round" />
      {gems}
    </PictureFrame>
  );
}
