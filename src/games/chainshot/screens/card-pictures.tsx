// The pictures on the cards of Chain Shot's page.

import type { ReactNode } from "react";
import { GoldenFrame, PointingHand } from "../../../ui/lesson-art.tsx";
import { sparkle } from "../../../ui/paths.ts";
import { GemRows, NightPicture } from "./picture-parts.tsx";

function LessonPicture(): ReactNode {
  return (
    <NightPicture>
      <GemRows rows={["21  ", "0003", "1232"]} x={74} y={46} size={56} />
      <GoldenFrame x={44} y={73} width={172} height={58} />
      <PointingHand x={198} y={110} />
    </NightPicture>
  );
}

/** A small board in a golden case. */
function PocketPicture(): ReactNode {
  return (
    <NightPicture>
      <g transform="rotate(-6 180 100)">
        <rect x={104} y={24} width={152} height={152} rx={18} fill="#120d3d" stroke="#f0c060" strokeWidth={8} />
        <GemRows rows={["0312", "0112", "3302", "1200"]} x={129} y={49} size={34} />
      </g>
      <path d={sparkle(84, 60, 14) + sparkle(280, 140, 12) + sparkle(66, 130, 8)} fill="#ffe49a" />
    </NightPicture>
  );
}

/** A mountain of hearts, with some that tumble down it. */
function AvalanchePicture(): ReactNode {
  const rows = ["000", "00000", "2000000", "210000000", "12200000000", "2112100000000", "122122100000000"];
  return (
    <NightPicture>
      <GemRows rows={rows} x={14} y={18} size={28} />
      <g transform="rotate(24 260 80)">
        <GemRows rows={["0 0", " 0   0"]} x={190} y={60} size={28} />
      </g>
    </NightPicture>
  );
}

export default { lesson: LessonPicture, pocket: PocketPicture, avalanche: AvalanchePicture };
