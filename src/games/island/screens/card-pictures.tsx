// The pictures on the cards of Sunken Island's page: one for each lesson and each preset.

import { type ComponentType, type ReactNode, useId } from "react";
import { type Drawing, glow, placed } from "../../../ui/drawing.ts";
import { GoldenFrame, PointingHand } from "../../../ui/lesson-art.tsx";
import { oval } from "../../../ui/paths.ts";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Shapes } from "../../../ui/shapes.tsx";
import type { Card } from "../rules/cards/decks.ts";
import { heliport, lighthouse, palms, pyramid } from "./art/landmarks.ts";
import { Pawn } from "./art/pieces.tsx";
import { shoreOf } from "./art/shore.ts";
import { CARD_DRAWINGS, KEY_DRAWINGS } from "./art/treasures.ts";

const RIPPLES: Drawing = [
  "M14 24q6-6 12 0t12 0M352 18q6-6 12 0t12 0M10 182q6-6 12 0t12 0M366 186q6-6 12 0t12 0",
  "#ffffff66",
  2.5,
];

/** A row of tiles, each 100 wide, with their beach. */
function Islet({ tiles }: { readonly tiles: readonly Drawing[] }): ReactNode {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <rect width={100} height={100} rx={14} />
      </clipPath>
      <Shapes shapes={shoreOf(tiles.map((_, column) => [column, 0]))} />
      {tiles.map((drawing, column) => (
        <g key={column} transform={`translate(${100 * column + 3} 3)scale(.94)`} clipPath={`url(#${id})`}>
          <Shapes shapes={drawing} />
        </g>
      ))}
    </>
  );
}

/** A card of 84 by 116, centred on the origin. */
function BigCard({ card, transform }: { readonly card: Card; readonly transform: string }): ReactNode {
  const box = { x: -42, y: -58, width: 84, height: 116, rx: 11 };
  return (
    <g className={`island-${card}`} transform={transform}>
      <rect {...box} x={-47} y={-53} fill="#03122666" />
      <rect {...box} style={{ fill: "var(--element)" }} stroke="#fff8e6" strokeWidth={5} />
      <Shapes shapes={[glow(0, 0, 40, "#ffffffaa", 54), placed(0, 2, 0.84, CARD_DRAWINGS[card])]} />
    </g>
  );
}

/** A pawn, and a hand that points at the key on the next tile. */
function KeysLessonPicture(): ReactNode {
  return (
    <PictureFrame light="#1283b4" dark="#0e6a98">
      <Shapes shapes={RIPPLES} />
      <g transform="translate(62 36)scale(1.25)">
        <Islet tiles={[palms, pyramid]} />
      </g>
      <g transform="translate(122 102)">
        <Pawn seat={0} />
      </g>
      <GoldenFrame x={190} y={39} width={119} height={119} />
      <Shapes shapes={[glow(249, 98, 58, "#ffffff"), placed(249, 98, 1, KEY_DRAWINGS.earth, -20)]} />
      <PointingHand x={288} y={108} />
    </PictureFrame>
  );
}

/** Three matching cards, and a hand that points at the fourth. */
function CardsLessonPicture(): ReactNode {
  return (
    <PictureFrame light="#17558f" dark="#123f6e">
      <Shapes shapes={[glow(200, 100, 230, "#3fc6e8", 150), RIPPLES]} />
      <BigCard card="fire" transform="translate(80 112)rotate(-16)" />
      <BigCard card="fire" transform="translate(120 102)rotate(-6)" />
      <BigCard card="fire" transform="translate(160 102)rotate(5)" />
      <BigCard card="fire" transform="translate(276 92)" />
      <GoldenFrame x={228} y={28} width={96} height={128} />
      <PointingHand x={302} y={112} />
    </PictureFrame>
  );
}

const SUNNY_SEA: Drawing = [
  glow(346, 34, 90, "#fff3b0"),
  [oval(346, 34, 24), "#ffd84d"],
  ["M0 84h400v116H0z", ["#35cfd2", "#1290b6"]],
];
const KEYS_IN_THE_SKY: Drawing = [
  placed(84, 54, 0.8, KEY_DRAWINGS.air, -24),
  placed(150, 45, 0.8, KEY_DRAWINGS.water, -8),
  placed(216, 45, 0.8, KEY_DRAWINGS.earth, 8),
  placed(282, 54, 0.8, KEY_DRAWINGS.fire, 24),
];

/** The four keys, over two explorers on a sunny island. */
function GentlePicture(): ReactNode {
  return (
    <PictureFrame light="#bfeaff" dark="#5aa9d6">
      <Shapes shapes={SUNNY_SEA} />
      <g transform="translate(56 112)scale(.96)">
        <Islet tiles={[palms, heliport, lighthouse]} />
      </g>
      <Shapes shapes={KEYS_IN_THE_SKY} />
      {[0, 1].map((seat) => (
        <g key={seat} transform={`translate(${146 + 108 * seat} 156)scale(.72)`}>
          <Pawn seat={seat} />
        </g>
      ))}
    </PictureFrame>
  );
}

const HAND: readonly Card[] = ["air", "sandbags", "rise", "earth", "helicopter"];
const SWELL: Drawing = [
  ["M0 166q25-20 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0v34H0z", "#1674d4e6"],
  ["M0 166q25-20 50 0t50 0 50 0 50 0 50 0 50 0 50 0 50 0", "white", 4],
];

/** A hand of five cards, above the rising water. */
function NovicePicture(): ReactNode {
  return (
    <PictureFrame light="#f6b26b" dark="#7a3f58">
      <Shapes shapes={glow(200, 130, 250, "#fff3b0", 170)} />
      {HAND.map((card, index) => (
        <BigCard key={card} card={card} transform={`translate(200 400)rotate(${12 * (index - 2)})translate(0 -318)`} />
      ))}
      <Shapes shapes={SWELL} />
    </PictureFrame>
  );
}

const pictures: Readonly<Record<string, ComponentType>> = {
  lesson: KeysLessonPicture,
  "cards-lesson": CardsLessonPicture,
  gentle: GentlePicture,
  novice: NovicePicture,
};

export default pictures;
