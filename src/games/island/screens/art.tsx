// SVG drawings of Sunken Island's pieces: tiles, artefacts and pawns. Each is centred on its cell, which is 100 units
// wide.

import "./art.css";
import drop from "game-icon:drop";
import feather from "game-icon:feather";
import fire from "game-icon:flame";
import stones from "game-icon:stone-pile";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { Seat } from "../../../kernel/game.ts";
import { Glyph } from "../../../ui/icon.tsx";
import type { Element, Level } from "../rules/island.ts";

export const ELEMENT_ICONS: Readonly<Record<Element, string>> = { air: feather, water: drop, earth: stones, fire };

const LONG_NAME = 8;
const GROUNDS = ["#a9d6a0", "#e8cd9c", "#bfe09c", "#f3dfa6"];

interface TileProps {
  readonly icon: string;
  readonly level: Level;
  /** The ground's colour: any whole number, which picks one of the colours, or the heliport's own. */
  readonly ground: number | "heliport";
  readonly name?: string;
}

export function TileFace({ icon, level, ground, name }: TileProps): ReactNode {
  const heliport = ground === "heliport";
  return (
    <g className={clsx("island-tile", level)}>
      <rect className="cliff" x={-46} y={-42} width={92} height={89} rx={15} />
      <rect
        className="ground"
        x={-46}
        y={-47}
        width={92}
        height={88}
        rx={15}
        fill={heliport ? "#faf3e3" : GROUNDS[ground % GROUNDS.length]}
      />
      <path className="wash" d="M-46 14q11.5-9 23 0t23 0 23 0 23 0V32a15 15 0 0 1-15 15h-62a15 15 0 0 1-15-15z" />
      <g className={clsx("picture", name && "named")}>
        {heliport && <circle className="pad" cy={-3} r={36} />}
        <Glyph path={icon} size={heliport ? 52 : 64} y={-3} fill={heliport ? "#1f2a44" : "currentcolor"} />
      </g>
      {name && (
        <text y={35} className={clsx(name.length > LONG_NAME && "long")}>
          {name}
        </text>
      )}
    </g>
  );
}

export function Artefact({ element }: { readonly element: Element }): ReactNode {
  return (
    <g className={`island-artefact island-${element}`}>
      <circle r={44} />
      <Glyph path={ELEMENT_ICONS[element]} size={58} fill="var(--sign, white)" />
    </g>
  );
}

export function Pawn({ seat }: { readonly seat: Seat }): ReactNode {
  return (
    <g className={`island-pawn seat-${seat}`}>
      <path d="M-12-8a20 20 0 1 1 24 0C26 2 31 18 31 34q0 10-31 10t-31-10C-31 18-26 2-12-8z" />
      <text y={33}>{seat + 1}</text>
    </g>
  );
}

export function Ripple({ x, y }: { readonly x: number; readonly y: number }): ReactNode {
  return <path className="island-ripple" d={`M${x - 12} ${y}q6-6 12 0t12 0`} />;
}

/** Shows a piece as a standalone icon, outside the map. */
export function Piece({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <svg className="island-piece" viewBox="-50 -50 100 100" aria-hidden="true">
      {children}
    </svg>
  );
}
