// The pictures on the cards of Naval Battle's page.

import type { ComponentType, ReactNode } from "react";
import { GoldenFrame, PointingHand } from "../../../ui/lesson-art.tsx";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import type { ShipKind } from "../rules/pieces.ts";
import blast from "./art/blast.svg?inline";
import flame from "./art/flame.svg?inline";
import { Hull, type HullLook } from "./art/hull.tsx";
import missile from "./art/missile.svg?inline";
import splash from "./art/splash.svg?inline";

type Point = Readonly<Record<"x" | "y", number>>;

/** The width of a cell. A picture is eight cells by four. */
const CELL = 50;
const ROWS = [0, 1, 2, 3];
const GOLD = "#ffd76a";

function Tiles({ opacity }: { readonly opacity: number }): ReactNode {
  const rows = ROWS.map((row) => `M1.5 ${(row + 0.5) * CELL}h400`).join("");
  return <path d={rows} stroke="#072050" strokeWidth={CELL - 3} strokeDasharray={`${CELL - 3} 3`} opacity={opacity} />;
}

/** The point is the middle of the stern. */
function Ship({ x, y, ...hull }: Point & Readonly<{ kind: ShipKind; look?: HullLook }>): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${CELL / 100})`}>
      <Hull {...hull} />
    </g>
  );
}

function Drawing({ x, y, href, size }: Point & Readonly<{ href: string; size: number }>): ReactNode {
  return <image href={href} x={x - size / 2} y={y - size / 2} width={size} height={size} />;
}

function Miss({ x, y }: Point): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`} fill="none" stroke="#fff" strokeWidth={3}>
      <circle r={16} opacity={0.6} />
      <circle r={6} fill="#fff" />
    </g>
  );
}

/** A hand points at the cell beside two hits. */
function LessonPicture(): ReactNode {
  return (
    <PictureFrame light="#1487d2" dark="#0e5fa3">
      <Tiles opacity={0.45} />
      <Miss x={75} y={175} />
      <Miss x={325} y={25} />
      <Ship kind="cruiser" look="hit" x={50} y={75} />
      <Drawing href={flame} x={125} y={58} size={64} />
      <Drawing href={flame} x={175} y={58} size={64} />
      <GoldenFrame x={198} y={46} width={58} height={58} />
      <PointingHand x={234} y={82} />
    </PictureFrame>
  );
}

/** A fleet, and the red and white pegs of the boxed game. */
function PlainPicture(): ReactNode {
  const peg = (x: number, y: number, fill: string): ReactNode => (
    <g transform={`translate(${x} ${y})`}>
      <circle cx={3} cy={5} r={16} fill="#04102c66" />
      <circle r={16} fill={fill} stroke="#16223a" strokeWidth={2.5} />
      <circle r={8} fill="#ffffff55" stroke="#16223a44" strokeWidth={2} />
    </g>
  );
  return (
    <PictureFrame light="#2cc4d6" dark="#1793b4">
      <Tiles opacity={0.2} />
      <Ship kind="carrier" x={0} y={75} />
      <Ship kind="destroyer" x={200} y={175} />
      <Ship kind="torpedoBoat" x={300} y={25} />
      {peg(175, 75, "#e5382a")}
      {peg(225, 75, "#e5382a")}
      {peg(275, 175, "#e5382a")}
      {peg(125, 25, "#fff")}
      {peg(75, 175, "#fff")}
      {peg(125, 125, "#fff")}
      {peg(325, 125, "#fff")}
      {peg(375, 75, "#fff")}
    </PictureFrame>
  );
}

/** Chalk on a playground: one hit leads to the next, along a ship that has clear water all round it. */
function PlaygroundPicture(): ReactNode {
  const lines = Array.from({ length: 8 }, (_, line) => `M${line * CELL} 0v200M0 ${line * CELL}h400`).join("");
  return (
    <PictureFrame light="#2f7d68" dark="#215c4d">
      <g fill="none" stroke="#fff" strokeLinecap="round" strokeLinejoin="round">
        <path d={lines} strokeWidth={2} opacity={0.22} />
        <rect x={40} y={92} width={320} height={92} rx={40} strokeWidth={5} strokeDasharray="4 14" />
      </g>
      <g transform="translate(60 138) scale(1.4)">
        <Ship kind="cruiser" look="hit" x={0} y={0} />
      </g>
      <Drawing href={flame} x={95} y={120} size={66} />
      <Drawing href={flame} x={195} y={120} size={66} />
      <Drawing href={blast} x={300} y={130} size={112} />
      {[98, 202].map((x) => (
        <path
          key={x}
          d={`M${x} 74q40-92 86-4m-24-8 24 8 6-25`}
          fill="none"
          stroke={GOLD}
          strokeWidth={9}
          strokeLinecap="round"
          strokeLinejoin="round"
        />
      ))}
    </PictureFrame>
  );
}

/** Five missiles fly together, at dusk. */
function SalvoPicture(): ReactNode {
  const missiles = [
    { x: 62, y: 58 },
    { x: 132, y: 42 },
    { x: 192, y: 74 },
    { x: 262, y: 44 },
    { x: 322, y: 68 },
  ];
  return (
    <PictureFrame light="#46348f" dark="#32256b">
      <path d="M0 122q25-12 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0v78H0z" fill="#1165b0" />
      <Ship kind="carrier" look="hit" x={110} y={166} />
      <Drawing href={splash} x={56} y={160} size={70} />
      <Drawing href={blast} x={190} y={158} size={78} />
      <Drawing href={blast} x={300} y={160} size={64} />
      {missiles.map(({ x, y }) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(100)`}>
          <path d="m-20 20-70 70" stroke="#ffffff50" strokeWidth={9} strokeLinecap="round" />
          <Drawing href={missile} x={0} y={0} size={70} />
        </g>
      ))}
    </PictureFrame>
  );
}

/** A sight finds a submarine, while other ships stay in the mist. */
function PracticePicture(): ReactNode {
  return (
    <PictureFrame light="#0f5596" dark="#0b3f74">
      <Tiles opacity={0.55} />
      <g opacity={0.4}>
        <Ship kind="destroyer" x={250} y={175} />
        <Ship kind="torpedoBoat" x={0} y={25} />
      </g>
      <Miss x={75} y={125} />
      <Miss x={325} y={75} />
      <Miss x={25} y={175} />
      <Miss x={375} y={25} />
      <circle cx={200} cy={100} r={78} fill="#35c9dc" />
      <Ship kind="submarine" x={125} y={100} />
      <g transform="translate(200 100)" fill="none" strokeLinecap="round">
        <circle r={78} stroke="#fff" strokeWidth={12} />
        <circle r={78} stroke="#e5382a" strokeWidth={12} strokeDasharray="61.26" strokeLinecap="butt" />
        <circle r={40} stroke="#fff" strokeWidth={4} />
        <path d="M0-94v66M0 94V28M-100 0h34M100 0H66" stroke="#fff" strokeWidth={6} />
      </g>
    </PictureFrame>
  );
}

const pictures: Readonly<Record<string, ComponentType>> = {
  lesson: LessonPicture,
  plain: PlainPicture,
  playground: PlaygroundPicture,
  salvo: SalvoPicture,
  practice: PracticePicture,
};

export default pictures;
