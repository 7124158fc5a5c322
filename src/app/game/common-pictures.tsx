// The pictures of the cards that every game's page has. Each shows the game's own picture in a setting.

import { type ReactNode, useId } from "react";
import { PictureFrame } from "../../ui/picture-frame.tsx";

interface PictureProps {
  /** The game's picture. */
  readonly game: ReactNode;
}

const INK = "#1f2a44";

/** Shows the middle of the game's picture, in a rounded box. */
function Inset({
  game,
  x,
  y,
  width,
  height,
}: PictureProps & Readonly<Record<"x" | "y" | "width" | "height", number>>): ReactNode {
  const id = useId();
  const scale = Math.max(width / 400, height / 200);
  return (
    <g clipPath={`url(#${id})`}>
      <clipPath id={id}>
        <rect x={x} y={y} width={width} height={height} rx={7} />
      </clipPath>
      <svg
        x={x + width / 2 - 200 * scale}
        y={y + height / 2 - 100 * scale}
        width={400 * scale}
        height={200 * scale}
        style={{ width: 400 * scale }}
        aria-hidden="true"
      >
        {game}
      </svg>
    </g>
  );
}

function Child({
  x,
  shirt,
  skin,
  hair,
}: { readonly x: number } & Readonly<Record<"shirt" | "skin" | "hair", string>>): ReactNode {
  return (
    <g transform={`translate(${x} 92)`}>
      <path d="M-48 110V84q0-44 48-44t48 44v26z" fill={shirt} />
      <circle r={35} fill={skin} />
      <path d="M-37 2q-6-44 37-44T37 2Q30-18 8-20-8-8-30-14z" fill={hair} />
      <path d="M-13 4v3M13 4v3M-10 18q10 9 20 0" fill="none" stroke={INK} strokeWidth={5} strokeLinecap="round" />
    </g>
  );
}

/** A page of a student's notebook. */
export function OriginalPicture({ game }: PictureProps): ReactNode {
  const lines = Array.from({ length: 20 }, (_, line) => `M${line * 20} 0v200M0 ${line * 20}h400`).join("");
  return (
    <PictureFrame light="#fbf5e2" dark="#d9d2bb">
      <path d={lines} stroke="#b9c3e6" />
      <path d="M56 0v200" stroke="#e2606a" strokeWidth={3} />
      <path d="M26 40h0m0 60h0m0 60h0" stroke="#8d8672" strokeWidth={16} strokeLinecap="round" />
      <g transform="rotate(-4 200 100)">
        <rect x={88} y={32} width={232} height={144} rx={4} fill="#0002" />
        <rect x={84} y={26} width={232} height={144} rx={4} fill="#fff" />
        <Inset game={game} x={93} y={35} width={214} height={126} />
        <path d="m66 44 40-34 14 17-40 34zm214 126 40-34 14 17-40 34z" fill="#f5d77ad9" />
      </g>
      <g transform="rotate(16 356 100)">
        <path d="M347 34h18v112h-18z" fill="#ffc93c" />
        <path d="M359 34h6v112h-6z" fill="#e09a12" />
        <path d="M347 34V22q9-8 18 0v12z" fill="#ff8fa3" />
        <path d="m347 146 9 26 9-26z" fill="#e3b884" />
        <path d="m352.5 162 3.5 10 3.5-10z" fill={INK} />
      </g>
    </PictureFrame>
  );
}

/** A tear-off calendar in the morning sun. */
export function DailyPicture({ game }: PictureProps): ReactNode {
  return (
    <PictureFrame light="#ffd9a0" dark="#7a4a3a">
      <circle cx={318} cy={62} r={36} fill="#ffb627" stroke="#ffb62755" strokeWidth={30} />
      <path d="M0 200v-36q70-34 170 0t230-14v50z" fill="#e58a4e" />
      <rect x={100} y={38} width={190} height={148} rx={14} fill="#0003" />
      <rect x={96} y={30} width={190} height={148} rx={14} fill="#fff" />
      <path d="M96 66V44q0-14 14-14h162q14 0 14 14v22z" fill="#d6382f" />
      <path d="M136 20v26M191 20v26M246 20v26" stroke={INK} strokeWidth={9} strokeLinecap="round" />
      <Inset game={game} x={105} y={74} width={172} height={95} />
    </PictureFrame>
  );
}

/** Two children at one tablet. */
export function OneScreenPicture({ game }: PictureProps): ReactNode {
  return (
    <PictureFrame light="#c9efdc" dark="#1f5145">
      <Child x={62} shirt="#e2574c" skin="#f3c39a" hair="#7a4420" />
      <Child x={338} shirt="#3b82d6" skin="#b9794f" hair="#2a1d18" />
      <rect x={106} y={46} width={188} height={126} rx={14} fill={INK} />
      <Inset game={game} x={115} y={55} width={170} height={108} />
      <circle cx={106} cy={146} r={13} fill="#f3c39a" />
      <circle cx={294} cy={146} r={13} fill="#b9794f" />
    </PictureFrame>
  );
}

/** A laptop and a phone, linked. */
export function OnlinePicture({ game }: PictureProps): ReactNode {
  return (
    <PictureFrame light="#cfe4fb" dark="#24406e">
      <path
        d="M196 60q50-66 112-14"
        fill="none"
        stroke="#f59e1b"
        strokeWidth={8}
        strokeLinecap="round"
        strokeDasharray="0 17"
      />
      <rect x={44} y={58} width={172} height={112} rx={11} fill={INK} />
      <Inset game={game} x={52} y={66} width={156} height={94} />
      <path d="M26 168h208q0 14-16 14H42q-16 0-16-14z" fill="#8794b5" />
      <g transform="rotate(7 314 120)">
        <rect x={274} y={52} width={80} height={132} rx={14} fill={INK} />
        <Inset game={game} x={280} y={62} width={68} height={112} />
      </g>
    </PictureFrame>
  );
}

const SLIDERS = [
  { y: 58, knob: 330, colour: "#e2574c" },
  { y: 100, knob: 256, colour: "#f59e1b" },
  { y: 142, knob: 300, colour: "#23a877" },
];

/** Sliders beside the game. */
export function CustomPicture({ game }: PictureProps): ReactNode {
  return (
    <PictureFrame light="#e4defa" dark="#3b3468">
      <rect x={28} y={36} width={172} height={128} rx={13} fill="#fff" />
      <Inset game={game} x={35} y={43} width={158} height={114} />
      {SLIDERS.map(({ y, knob, colour }) => (
        <g key={y} stroke={colour} strokeWidth={12} strokeLinecap="round">
          <path d={`M230 ${y}h138`} stroke="#9d97c4" />
          <path d={`M230 ${y}H${knob}`} />
          <circle cx={knob} cy={y} r={14} fill="#fff" strokeWidth={6} />
        </g>
      ))}
    </PictureFrame>
  );
}
