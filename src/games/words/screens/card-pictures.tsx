// The pictures on the cards of the page of Hidden Words.

import { type ComponentType, type ReactNode, useId } from "react";
import { GoldenFrame, PointingHand } from "../../../ui/lesson-art.tsx";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import { PictureDie, PictureTable, PictureTray } from "./art/picture-parts.tsx";
import { Portrait } from "./art/portrait.tsx";
import { COFFEE, DICTIONARY, PENCIL } from "./art/still-life.tsx";

const INK = "#1f2a44";
const RIVALS = [
  { name: "", bot: "easy" },
  { name: "", bot: "expert" },
] as const;

/** A hand about to take the third die of a word. */
function LessonPicture(): ReactNode {
  return (
    <PictureFrame light="#1d6a55" dark="#12503f">
      <rect x={2} y={2} width={396} height={196} rx={26} fill="none" stroke="#dc9c50" strokeWidth={26} />
      <rect x={15} y={15} width={370} height={170} rx={14} fill="none" stroke="#0005" strokeWidth={4} />
      <g transform="translate(44 44)">
        <PictureDie letter="A" x={0} y={0} highlighted />
        <PictureDie letter="B" x={104} y={0} highlighted />
        <PictureDie letter="C" x={214} y={0} />
        <path d="M82 44h28" stroke="#d9480f" strokeWidth={17} strokeLinecap="round" />
        <GoldenFrame x={208} y={-6} width={100} height={104} />
      </g>
      <PointingHand x={330} y={112} />
    </PictureFrame>
  );
}

/** One of `RIVALS`, in a circle 100 wide. */
function Rival({ seat, x, y }: Readonly<Record<"seat" | "x" | "y", number>>): ReactNode {
  const id = useId();
  const style = { width: 100, "--portrait-size": "100px" };
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle cx={52} cy={56} r={55} fill="#0005" />
      <circle cx={50} cy={50} r={54} fill={seat === 0 ? "#8fd6c0" : "#f7a9b8"} stroke="#fff" strokeWidth={5} />
      <clipPath id={id}>
        <circle cx={50} cy={50} r={51.5} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <svg width={100} height={100} style={style} aria-hidden="true">
          <Portrait players={RIVALS} seat={seat} mood={seat === 0 ? "glad" : "plain"} />
        </svg>
      </g>
    </g>
  );
}

/** Two rivals on either side of one tray. */
function DuelPicture(): ReactNode {
  return (
    <PictureFrame light="#7a4722" dark="#4a2a13">
      <PictureTable />
      <g transform="translate(140 40) rotate(4 60 60) scale(0.4)">
        <PictureTray letters="RESOALNIT" path={[0, 4, 8]} />
      </g>
      <Rival seat={0} x={14} y={28} />
      <Rival seat={1} x={286} y={72} />
    </PictureFrame>
  );
}

/** A tray, between a cup of coffee and a stopwatch. */
function SoloPicture(): ReactNode {
  return (
    <PictureFrame light="#b9793c" dark="#6b3f1c">
      <PictureTable />
      <g transform="translate(48 132) rotate(-40) scale(0.66)">
        <Shapes shapes={COFFEE} fillRule="evenodd" />
      </g>
      <g transform="translate(130 32) rotate(-6 66 66) scale(0.44)">
        <PictureTray letters="MEUSIRAOL" path={[6, 4, 5]} />
      </g>
      <g transform="translate(338 108) rotate(12)">
        <circle cx={4} cy={7} r={48} fill="#0005" />
        <path d="M0-44v-16m-10-2h20M32-34l8-8" stroke="#f0c45c" strokeWidth={11} strokeLinecap="round" />
        <circle r={43} fill="#fffaeb" stroke="#f0c45c" strokeWidth={9} />
        <path d="M0 0v-33a33 33 0 0 1 28.6 49.5z" fill="#ff7a5c" />
        <path d="M0 0l24 14" stroke={INK} strokeWidth={7} strokeLinecap="round" />
        <circle r={7} fill={INK} />
      </g>
    </PictureFrame>
  );
}

/** A magnifying glass over a tray, beside the dictionary. */
function SolverPicture(): ReactNode {
  return (
    <PictureFrame light="#cfe4e0" dark="#23443f">
      <g transform="translate(18 38) rotate(-9) scale(0.48)">
        <Shapes shapes={DICTIONARY} fillRule="evenodd" />
        <text x={121} y={124} fill="#e2b454" fontFamily="Georgia, serif" fontSize={36} textAnchor="middle">
          A–Z
        </text>
      </g>
      <g transform="translate(184 26) rotate(5) scale(0.46)">
        <PictureTray letters="ONTIASLRE" path={[6, 3, 0, 1]} />
      </g>
      <g transform="translate(292 92)" strokeLinecap="round">
        <path d="m44 44 42 42" stroke={INK} strokeWidth={22} />
        <circle r={58} fill="#1d6a55" />
        <g transform="scale(0.86)">
          <PictureDie letter="S" x={-44} y={-46} highlighted />
        </g>
        <circle r={58} fill="#dff4ff22" stroke={INK} strokeWidth={13} />
        <circle r={58} fill="none" stroke="#c9d3e6" strokeWidth={6} />
      </g>
    </PictureFrame>
  );
}

/** A printed board with lines to write on, over the page of its answers. */
function PrintPicture(): ReactNode {
  return (
    <PictureFrame light="#a9c6ea" dark="#2b4368">
      <g transform="rotate(8 290 100)">
        <rect x={196} y={18} width={170} height={210} rx={4} fill="#e9edf5" />
        <path d="M290 44h56m-56 22h40m-40 22h52m-52 22h34m-34 22h48" stroke="#8794b5" strokeWidth={7} />
      </g>
      <g transform="translate(38 32) rotate(-5)">
        <rect x={5} y={5} width={256} height={200} rx={4} fill="#0003" />
        <rect width={256} height={200} rx={4} fill="#fff" />
        <path d="M18 18h126v126H18zm42 0v126m42 0V18M18 60h126m0 42H18" fill="none" stroke={INK} strokeWidth={3.5} />
        {[..."LENAISTRO"].map((letter, cell) => (
          <text
            key={letter}
            x={39 + (cell % 3) * 42}
            y={50 + Math.floor(cell / 3) * 42}
            fill={INK}
            fontSize={30}
            fontWeight={900}
            textAnchor="middle"
          >
            {letter}
          </text>
        ))}
        <path d="M162 48h78m-78 32h78m-78 32h78m-78 32h78" stroke="#b9c3e6" strokeWidth={3} />
        <path
          d="M165 40q7-22 11-6t11-2 11 0 11 0 14 2M165 72q7-20 11-5t11-2 14 4"
          fill="none"
          stroke="#1d3f94"
          strokeWidth={4}
          strokeLinecap="round"
        />
      </g>
      <g transform="translate(252 76) rotate(38) scale(0.56 0.8)">
        <Shapes shapes={PENCIL} fillRule="evenodd" />
      </g>
    </PictureFrame>
  );
}

const pictures: Readonly<Record<string, ComponentType>> = {
  lesson: LessonPicture,
  duel: DuelPicture,
  solo: SoloPicture,
  solver: SolverPicture,
  print: PrintPicture,
};

export default pictures;
