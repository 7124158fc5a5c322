// SVG drawings of Naval Battle's pieces: ships, items, hits and misses. Each is centred on its first cell, which is 100
// units wide.

import "./art.css";
import flame from "game-icon:flame";
import radar from "game-icon:radar-sweep";
import missile from "game-icon:rocket";
import tornado from "game-icon:tornado";
import bomb from "game-icon:unlit-bomb";
import vortex from "game-icon:vortex";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Glyph } from "../../../ui/icon.tsx";
import type { ItemKind, Weapon } from "../rules/pieces.ts";

export const ICONS: Readonly<Record<Weapon | ItemKind, string>> = {
  missile,
  bomb,
  sonar: radar,
  blackHole: vortex,
  tornado,
};

const TOKEN_COLOURS: Readonly<Record<Weapon | ItemKind, string>> = {
  missile: "#1c68b0",
  bomb: "#34405e",
  sonar: "#177a5b",
  blackHole: "#0e1018",
  tornado: "#7d1d3f",
};

interface HullProps {
  readonly length: number;
  readonly down?: boolean;
  readonly round?: boolean;
  readonly look?: "sunk" | "chosen" | "ghost" | "refused";
}

export function Hull({ length, down, round, look }: HullProps): ReactNode {
  const bow = length * 100 - 57;
  const middle = (length - 1) * 50;
  const outline = round
    ? `M-12-29H${bow - 34}a34 29 0 0 1 0 58H-12a30 29 0 0 1 0-58z`
    : `M-26-34H${bow - 78}Q${bow - 22}-34 ${bow} 0Q${bow - 22} 34 ${bow - 78} 34H-26q-15 0-15-34t15-34z`;
  return (
    <g className={clsx("naval-hull", look)} transform={down ? "rotate(90)" : undefined}>
      <path className="plating" d={outline} />
      <rect className="fitting" x={middle - 32} y={-16} width={58} height={32} rx={round ? 16 : 8} />
      <rect className="hatch" x={middle - 12} y={-8} width={18} height={16} rx={4} />
      {length > 2 && !round && (
        <g className="fitting">
          <circle cx={14} r={13} />
          <circle cx={bow - 84} r={13} />
          <path d={`M14-3h-34v6h34zM${bow - 84}-3h38v6h-38z`} />
        </g>
      )}
    </g>
  );
}

export function Token({ kind, spent }: { readonly kind: Weapon | ItemKind; readonly spent?: boolean }): ReactNode {
  return (
    <g>
      <rect
        className="naval-token"
        x={-40}
        y={-40}
        width={80}
        height={80}
        rx={spent ? 40 : 20}
        fill={TOKEN_COLOURS[kind]}
      />
      <Glyph path={ICONS[kind]} size={spent ? 52 : 62} fill="white" />
    </g>
  );
}

export function Splash(): ReactNode {
  return (
    <g className="naval-splash">
      <circle r={22} />
      <circle r={9} />
    </g>
  );
}

export function Fire(): ReactNode {
  return (
    <g>
      <circle r={35} fill="#f2801a" stroke="white" strokeWidth={5} />
      <Glyph path={flame} size={46} fill="white" />
    </g>
  );
}

/** Water and grid lines, from the top left corner. */
export function Water({ size }: { readonly size: number }): ReactNode {
  const span = size * 100;
  const lines = Array.from(
    { length: size - 1 },
    (_, line) => `M${(line + 1) * 100} 0v${span}M0 ${(line + 1) * 100}h${span}`,
  );
  return (
    <>
      <rect className="naval-water" width={span} height={span} rx={28} />
      <path className="naval-lines" d={lines.join("")} />
    </>
  );
}

/** Shows a piece as a standalone icon, outside a grid. */
export function PieceIcon({
  length = 1,
  children,
}: {
  readonly length?: number;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <svg className="naval-piece-icon" viewBox={`-50 -50 ${length * 100} 100`} aria-hidden="true">
      {children}
    </svg>
  );
}
