// Draws the wooden tray of Hidden Words, its letter dice, and the path of a word across them.

import "./tray.css";
import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import { centreOf, UNIT } from "../../../../ui/board.tsx";
import { faceName, type Path, sideOf, type Tray } from "../../rules/tray.ts";

/** The face of a die that has not been rolled. */
export const UNROLLED = "?";

/** Dice never lie quite square. These are their angles in degrees, in turn. */
const TILTS = [-1.6, 0.9, -0.4, 1.7, 0.5, -1.2, 1.3];

interface DieProps {
  readonly face: string;
  readonly tilt?: number;
  readonly highlighted?: boolean;
  readonly first?: boolean;
}

/** One die, `1em` wide. It is an HTML element, so that a browser can move it without painting it again. */
export const Die = memo(function Die({ face, tilt = 0, highlighted, first }: DieProps): ReactNode {
  return (
    <span
      className={clsx("words-die", highlighted && "highlighted", first && "first", face === UNROLLED && "unrolled")}
      style={{ rotate: `${tilt}deg` }}
    >
      <i className="words-die-flash" />
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <text y={face.length > 1 ? 17 : 22} fontSize={face.length > 1 ? 50 : 63}>
          {faceName(face)}
        </text>
      </svg>
    </span>
  );
});

/** An arrow from each die of a path to the next. It stops short of their letters. */
function Links({ side, path }: { readonly side: number; readonly path: Path }): ReactNode {
  return (
    <svg className="words-links" viewBox={`0 0 ${side * UNIT} ${side * UNIT}`} aria-hidden="true">
      {path.slice(1).map((cell, index) => {
        const [from, to] = [centreOf(side, path[index] ?? cell), centreOf(side, cell)];
        const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
        const half = from.x === to.x || from.y === to.y ? 11 : 24;
        return (
          <g key={cell} transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - 4}) rotate(${degrees})`}>
            <rect x={-half - 8} y={-9} width={2 * half + 16} height={18} rx={9} />
            <path d="M-2.5-4.5 3 0-2.5 4.5" />
          </g>
        );
      })}
    </svg>
  );
}

interface DiceTrayProps {
  readonly tray: Tray;
  readonly path?: Path;
  /** A `Board` to lay over the dice, if they take input. */
  readonly children?: ReactNode;
}

/** Shows the dice in their tray, a square as wide as the parent element. */
export function DiceTray({ tray, path = [], children }: DiceTrayProps): ReactNode {
  const side = sideOf(tray);
  const style = { "--side": side };
  return (
    <div className="words-tray" style={style}>
      <div className="words-tray-frame" />
      <div className="words-tray-alarm" />
      <div className="words-dice" aria-hidden="true">
        {tray.map((face, cell) => (
          <Die
            key={cell}
            face={face}
            tilt={TILTS[cell % TILTS.length]}
            highlighted={path.includes(cell)}
            first={path[0] === cell}
          />
        ))}
      </div>
      <Links side={side} path={path} />
      {children}
    </div>
  );
}
