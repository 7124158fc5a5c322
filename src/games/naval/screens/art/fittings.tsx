// The parts from which the ships are drawn, seen from above, with the light at the top left. `hull.css` colours them.

import type { ReactNode } from "react";

/** A ship's outline with its foam, its shadow and its side, and the deck inside it. */
export function Plating({ outline, deck }: { readonly outline: string; readonly deck?: string }): ReactNode {
  return (
    <>
      <path className="foam" d={outline} />
      <path className="shadow" d={outline} transform="translate(4 11)" />
      <path className="side edged" d={outline} transform="translate(0 5)" />
      <path className="plate edged" d={outline} />
      {deck && <path className="deck" d={deck} />}
    </>
  );
}

/** Something that stands on the deck, with its shadow and its wall. */
export function Raised({ d, top = "top" }: { readonly d: string; readonly top?: string }): ReactNode {
  return (
    <>
      <path className="shadow" d={d} transform="translate(5 6)" />
      <path className="wall edged" d={d} transform="translate(1 3)" />
      <path className={`${top} edged`} d={d} />
    </>
  );
}

interface TurretProps {
  readonly x: number;
  readonly scale?: number;
  /** Whether the guns point at the stern. */
  readonly aft?: boolean;
  readonly single?: boolean;
}

export function Turret({ x, scale = 1, aft, single }: TurretProps): ReactNode {
  const barrels = single ? "M8 0h30" : "M8-7h27M8 0h30M8 7h27";
  return (
    <g transform={`translate(${x} 0) scale(${aft ? -scale : scale} ${scale})`}>
      <circle className="shadow" r={19} cy={2} />
      <path className="barrel" d={barrels} />
      <path className="barrel shine" d={barrels} />
      <Raised d="M-8-14H7l9 5V9l-9 5H-8q-8-3-8-14t8-14z" />
      <path className="wall" d="M7-13l8 5V8l-8 5zM-9-4h8v8h-8z" />
    </g>
  );
}

export function Funnel({ x, y = 0, scale = 1 }: Readonly<{ x: number; y?: number; scale?: number }>): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <Raised d="M-4-10h8a10 10 0 0 1 0 20h-8a10 10 0 0 1 0-20z" top="trim" />
      <ellipse className="dark" rx={9} ry={5.5} />
    </g>
  );
}

const PLANE = "M21 0 9-3-4-17h-5l3 13h-6l-5-5h-3l2 9-2 9h3l5-5h6l-3 13h5L9 3z";

export function Plane({ x, y, angle = 0 }: Readonly<{ x: number; y: number; angle?: number }>): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) rotate(${angle})`}>
      <path className="shadow" d={PLANE} transform="translate(2 4)" />
      <path className="top" d={PLANE} />
      <ellipse className="glass" cx={7} rx={5} ry={2} />
    </g>
  );
}
