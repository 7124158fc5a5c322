// The pictures on the cards of SameGame's page.

import type { ReactNode } from "react";
import { GoldenFrame, PointingHand } from "../../../ui/lesson-art.tsx";
import { roundedRect } from "../../../ui/paths.ts";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import type { Rival } from "../rules/rivals.ts";
import { BLOCK_FACE, blockShapes } from "./block-shapes.ts";
import { PLAYFIELD_COLOUR } from "./panel-shapes.ts";
import { Figure, type RivalMood } from "./rivals/figure.tsx";
import { CellShapes, Rows } from "./rows.tsx";

const INK = "#1f2a44";

interface StackProps {
  /** Colour digits, top row first. The first row is as wide as the playfield. */
  readonly rows: readonly string[];
  readonly x: number;
  readonly y: number;
  /** The width of a panel. */
  readonly size: number;
  readonly children?: ReactNode;
}

function Stack({ rows, x, y, size, children }: StackProps): ReactNode {
  const frame = roundedRect(-16, -16, 100 * (rows[0]?.length ?? 0) + 32, 100 * rows.length + 32, 36);
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 100})`}>
      <path d={frame} fill={PLAYFIELD_COLOUR} stroke="#f0c060" strokeWidth={18} />
      <Rows rows={rows} />
      {children}
    </g>
  );
}

function RivalAt({
  rival,
  mood,
  x,
}: {
  readonly rival: Rival;
  readonly mood: RivalMood;
  readonly x: number;
}): ReactNode {
  return (
    <svg x={x} y={50} width={130} height={143} style={{ width: 130 }} aria-hidden="true">
      <Figure rival={rival} mood={mood} />
    </svg>
  );
}

function LessonPicture(): ReactNode {
  return (
    <PictureFrame light="#a9e4f5" dark="#1f5674">
      <Stack rows={[".34..", "11212"]} x={55} y={28} size={58} />
      <GoldenFrame x={171} y={86} width={116} height={58} />
      <PointingHand x={262} y={120} />
    </PictureFrame>
  );
}

/** A stack that rises out of the picture. */
function EndlessPicture(): ReactNode {
  return (
    <PictureFrame light="#c5efb0" dark="#27583a">
      <Stack rows={["..3...", ".142.5", "253141", "314523", "425314", "132452"]} x={92} y={-8} size={36} />
      <path
        d="M24 84l24-24 24 24M24 124l24-24 24 24M328 84l24-24 24 24M328 124l24-24 24 24"
        fill="none"
        stroke="#2f9e56"
        strokeWidth={13}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </PictureFrame>
  );
}

function TimePicture(): ReactNode {
  return (
    <PictureFrame light="#ffe2a3" dark="#6b4a1e">
      <Stack rows={[".4...", "213.5", "35421", "14253"]} x={26} y={28} size={36} />
      <g stroke={INK} strokeWidth={9} strokeLinecap="round">
        <path d="M290 28h30m-15 0v20m46 12 10-10" />
        <circle cx={305} cy={112} r={62} fill="#fff" />
        <path d="M305 112V62a50 50 0 0 1 43 75z" fill="#f0506e" stroke="none" />
        <path d="m305 112 36 21" />
      </g>
    </PictureFrame>
  );
}

/** A garbage block lands on a stack, between two rivals. */
function VersusPicture(): ReactNode {
  return (
    <PictureFrame light="#ffb79c" dark="#74303a">
      <Stack rows={["....", "....", ".42.", "2531", "3145"]} x={136} y={20} size={32}>
        <CellShapes shapes={blockShapes(4, 1)} x={0} y={0.6} />
        <CellShapes shapes={BLOCK_FACE} x={1.5} y={0.6} />
      </Stack>
      <RivalAt rival="pip" mood="worried" x={0} />
      <RivalAt rival="ember" mood="glad" x={270} />
    </PictureFrame>
  );
}

function PuzzlesPicture(): ReactNode {
  return (
    <PictureFrame light="#d9ccfa" dark="#453a86">
      <Stack rows={["..2..", ".121.", "21312"]} x={34} y={37} size={42} />
      <path
        d="M296 72q0-34 32-34t32 30q0 18-18 29t-14 29m0 34h0"
        fill="none"
        stroke="#f5a623"
        strokeWidth={20}
        strokeLinecap="round"
      />
    </PictureFrame>
  );
}

export default {
  lesson: LessonPicture,
  calm: EndlessPicture,
  time: TimePicture,
  versus: VersusPicture,
  puzzles: PuzzlesPicture,
};
