// Draws Naval Battle's five ships from above, with the bow on the right. A cell is 100 units, and the keel is at y = 0.

import "./hull.css";
import { memo, type ReactNode } from "react";
import { oval, roundedRect } from "../../../../ui/paths.ts";
import type { ShipKind } from "../../rules/pieces.ts";
import { Funnel, Plane, Plating, Raised, Turret } from "./fittings.tsx";

const DRAWINGS: Readonly<Record<ShipKind, ReactNode>> = {
  carrier: (
    <>
      <Plating outline="M16-26H410Q470-24 495 0 470 24 410 26H16Q4 0 16-26z" />
      <Raised d="M12-29H84l22-14H306l28 14H448l26 11v36l-26 11H352l-14 9H164l-14-9H12z" top="plate" />
      <path className="deck" d="M16-25H85l22-14H305l28 14H447l23 10v30l-23 10H351l-14 9H165l-14-9H16z" />
      <path className="shadow" d="M16-10 300-39l22 11 1 6L16 22z" />
      <path className="paint" d="M18-10 298-38M18 22 322-21M345-11H464M345 11H464M26-5V16M33-6V15M40-7V14" />
      <path className="paint dashed" d="M52 3 308-29" />
      <path className="paint yellow" d="M172 14h34v17h-34zM112-36h36v9h-36z" />
      <Raised d={roundedRect(236, 12, 88, 25, 7)} />
      <path className="glass" d="M311 16h7v17h-7z" />
      <Funnel x={258} y={24} scale={0.8} />
      <Raised d={oval(292, 23, 7)} />
      <Plane x={104} y={-3} angle={-7} />
      <Plane x={188} y={14} angle={-50} />
      <Plane x={232} y={-19} angle={-7} />
      <Plane x={372} y={9} />
      <Plane x={426} y={-8} />
    </>
  ),
  cruiser: (
    <>
      <Plating
        outline="M56-33H250Q346-31 395 0 346 31 250 33H56Q7 29 7 0T56-33z"
        deck="M57-28H250Q338-26 383 0 338 26 250 28H57Q13 25 13 0T57-28z"
      />
      <path className="seam" d="M30-20H325M17-12H358M14-4H374M14 4H374M17 12H358M30 20H325" />
      <path className="paint" d="M352-6h16M352 6h16" />
      <Raised d="M112-14l12-9H216l20 12v22l-20 12H124l-12-9z" top="plate" />
      <path className="trim edged" d={oval(142, -25, 13, 4) + oval(142, 25, 13, 4)} />
      <path className="top edged" d={oval(178, -24, 5) + oval(178, 24, 5)} />
      <Funnel x={136} />
      <Funnel x={169} />
      <Raised d="M192-16h22l13 8V8l-13 8h-22z" />
      <path className="glass" d="M213-12l10 6V6l-10 6z" />
      <path className="barrel" d="M201-22v44" />
      <Turret x={76} scale={1.15} aft />
      <Turret x={310} />
      <Turret x={260} scale={1.1} />
    </>
  ),
  destroyer: (
    <>
      <Plating
        outline="M11-24 60-29H165Q245-27 295 0 245 27 165 29H60L11 24z"
        deck="M16-20 60-24H165Q236-23 282 0 236 23 165 24H60L16 20z"
      />
      <path className="paint" d={`${oval(41, 0, 17)}M35-8V8M47-8V8M35 0H47`} />
      <Raised d="M70-18H150l8-3h22l14 12V9l-14 12H158l-8-3H70z" />
      <path className="glass" d="M178-16l11 9V7l-11 9z" />
      <path className="trim" d="M75-16h6v32h-6z" />
      <Raised d={roundedRect(92, -10, 34, 20, 4)} top="plate" />
      <path className="dark" d={oval(102, 0, 5) + oval(116, 0, 5)} />
      <path className="barrel" d="M140-24v48" />
      <Raised d={oval(161, -1, 9)} />
      <path className="dark" d="M201-12h6v6h-6zm0 9h6v6h-6zm0 9h6v6h-6z" />
      <Turret x={230} scale={0.85} single />
    </>
  ),
  submarine: (
    <>
      <path className="trim edged" d="M12 0Q2-18 9-17 16-12 12 0 2 18 9 17 16 12 12 0z" />
      <Raised d="M24-27h13l14 20V7L37 27H24zM226-35h12l7 17v36l-7 17h-12z" top="deck" />
      <Plating
        outline="M12 0Q52-26 112-26H244C278-26 293-12 293 0S278 26 244 26H112Q52 26 12 0z"
        deck="M44-3Q80-13 116-13H250Q274-12 276-2 274 7 250 8H116Q80 8 44-3z"
      />
      <path className="shadow" d="M22 5Q60 17 112 17H244Q276 17 291 6 280 26 244 26H112Q58 26 22 5z" />
      <path className="gleam" d="M84-19Q100-21 116-21H246Q266-20 278-13" />
      <path className="paint yellow" d="M64-18V18M71-19V19M258-23V23" />
      <path className="dark" d={[92, 108, 124, 140].map((x) => oval(x, -7, 4.5) + oval(x, 3, 4.5)).join("")} />
      <Raised d="M184-25h11l3 22-3 22h-11z" top="deck" />
      <Raised d="M154-4Q174-16 204-15 220-14 220-4T204 7Q174 8 154-4z" />
      <path className="trim" d={oval(204, -4, 5) + oval(188, -4, 3)} />
    </>
  ),
  torpedoBoat: (
    <>
      <Plating
        outline="M14-26 90-30Q156-29 193 0 156 29 90 30L14 26Q9 0 14-26z"
        deck="M19-21 90-25Q148-24 182 0 148 24 90 25L19 21z"
      />
      <path className="paint" d="M152-13 168 0 152 13M143-16 162 0 143 16" />
      <Raised d="M26-24l8 2H84v11H34l-8 2zM26 7l8 2H84v11H34l-8 2z" />
      <path className="trim edged" d="M80-22q16 0 18 5.5-2 5.5-18 5.5zM80 9q16 0 18 5.5-2 5.5-18 5.5z" />
      <path className="dark" d="M44-22h4v11h-4zM64-22h4v11h-4zM44 9h4v11h-4zM64 9h4v11h-4z" />
      <Raised d="M102-14h18q15 3 15 14t-15 14h-18z" />
      <path className="glass" d="M119-10q12 2 12 10t-12 10z" />
      <circle className="trim" cx={110} r={4} />
    </>
  ),
};

/** `hit` is orange and `sunk` red. The other looks are for a ship that is being placed. */
export type HullLook = "hit" | "sunk" | "chosen" | "refused";

export const Hull = memo(function Hull({ kind, look }: Readonly<{ kind: ShipKind; look?: HullLook }>): ReactNode {
  return <g className={`naval-hull ${kind} ${look ?? ""}`}>{DRAWINGS[kind]}</g>;
});
