// Draws the letter dice of Hidden Words in SVG, with the path of a word across them.

import "./art.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { At, centreOf, UNIT } from "../../../ui/board.tsx";
import { faceName, type Path, sideOf, type Tray } from "../rules/tray.ts";

const TUMBLE_STAGGER_MS = 12;

interface DiceProps {
  readonly tray: Tray;
  readonly path?: Path;
  readonly tumbling?: boolean;
}

/** The dice of a tray, `UNIT` to a cell. The path runs over the dice and under their letters. */
export function Dice({ tray, path = [], tumbling }: DiceProps): ReactNode {
  const side = sideOf(tray);
  const layer = (draw: (face: string) => ReactNode): ReactNode =>
    tray.map((face, cell) => (
      <At key={cell} side={side} cell={cell}>
        <g
          className={clsx(
            "words-die",
            path.includes(cell) && "highlighted",
            path[0] === cell && "first",
            tumbling && "tumbling",
          )}
          style={{ animationDelay: `${((cell * 7) % tray.length) * TUMBLE_STAGGER_MS}ms` }}
        >
          {draw(face)}
        </g>
      </At>
    ));
  return (
    <>
      {layer(() => (
        <>
          <rect className="words-die-side" x={-44} y={-40} width={88} height={86} rx={20} />
          <rect className="words-die-top" x={-44} y={-46} width={88} height={86} rx={20} />
        </>
      ))}
      <polyline
        className="words-path"
        points={path
          .map((cell) => centreOf(side, cell))
          .map(({ x, y }) => `${x},${y - 3}`)
          .join(" ")}
      />
      {layer((face) => (
        <text y={15} fontSize={face.length > 1 ? 44 : 52}>
          {faceName(face)}
        </text>
      ))}
    </>
  );
}

/** A picture of a tray, which takes no input. */
export function TrayPicture({ tray, path }: DiceProps): ReactNode {
  const width = sideOf(tray) * UNIT;
  return (
    <svg viewBox={`-14 -14 ${width + 28} ${width + 28}`} aria-hidden="true">
      <rect className="words-wood" x={-9} y={-9} width={width + 18} height={width + 18} rx={30} />
      <Dice tray={tray} path={path} />
    </svg>
  );
}
