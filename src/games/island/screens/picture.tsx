// The illustration on Sunken Island's card on the home page.

import helicopter from "game-icon:helicopter";
import lighthouse from "game-icon:lighthouse";
import pyramid from "game-icon:mayan-pyramid";
import moai from "game-icon:moai";
import palm from "game-icon:palm-tree";
import shell from "game-icon:spiral-shell";
import volcano from "game-icon:volcano";
import type { ReactNode } from "react";
import { Artefact, Pawn, Ripple, TileFace } from "./art.tsx";

function at(x: number, y: number, piece: ReactNode, scale = 1): ReactNode {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{piece}</g>;
}

export default function Picture(): ReactNode {
  return (
    <svg viewBox="0 0 520 260" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width={520} height={260} style={{ fill: "var(--island-sea)" }} />
      <Ripple x={40} y={50} />
      <Ripple x={90} y={95} />
      <Ripple x={484} y={40} />
      <Ripple x={490} y={205} />
      <Ripple x={26} y={226} />
      <g transform="rotate(-4 260 130)">
        {at(210, 80, <TileFace icon={lighthouse} level="dry" ground={1} />)}
        {at(310, 80, <TileFace icon={palm} level="dry" ground={0} />)}
        {at(410, 80, <TileFace icon={shell} level="flooded" ground={0} />)}
        {at(110, 180, <TileFace icon={moai} level="flooded" ground={0} />)}
        {at(210, 180, <TileFace icon={pyramid} level="dry" ground={2} />)}
        {at(310, 180, <TileFace icon={helicopter} level="dry" ground="heliport" />)}
        {at(410, 180, <TileFace icon={volcano} level="dry" ground={3} />)}
        {at(442, 148, <Artefact element="fire" />, 0.42)}
        {at(442, 48, <Artefact element="water" />, 0.42)}
        {at(210, 190, <Pawn seat={0} />, 0.66)}
        {at(326, 92, <Pawn seat={1} />, 0.6)}
      </g>
    </svg>
  );
}
