// A ship burns, lists and goes down, and its wreck shows in its place.

import { animate } from "../../../../ui/effects/animate.ts";
import type { Anchor } from "../../../../ui/effects/effects-layer.ts";
import { burst } from "../../../../ui/effects/particles.ts";
import { SHIP_LENGTH, type Ship } from "../../rules/pieces.ts";
import { BURN_MS } from "./timing.ts";

const SINK_MS = 700;

interface Sinking {
  readonly sea: Element;
  /** Where the ship's first cell is. */
  readonly start: Anchor;
  readonly ship: Ship;
  /** The ship was hidden until now, so it shows only when the shot lands. */
  readonly wasHidden: boolean;
  readonly landsAt: number;
}

export function sink({ sea, start, ship, wasHidden, landsAt }: Sinking): void {
  const [wreck, burning] = sea.querySelector(`[data-wreck="${ship.cell}"]`)?.children ?? [];
  const delay = landsAt + BURN_MS;
  const listed = (degrees: number, length: number, width: number): string =>
    `rotate(${degrees}deg) scale(${ship.down ? `${width}, ${length}` : `${length}, ${width}`})`;
  if (wasHidden)
    animate(burning?.firstElementChild, [{ opacity: 0 }, { opacity: 1 }], {
      duration: 120,
      delay: landsAt,
      fill: "backwards",
    });
  animate(
    burning,
    [
      { opacity: 1, transform: listed(0, 1, 1) },
      { opacity: 1, transform: listed(3, 1.03, 1.08), offset: 0.18 },
      { opacity: 1, transform: listed(-9, 0.97, 0.72), offset: 0.6 },
      { opacity: 0, transform: listed(-12, 0.72, 0.4) },
    ],
    { duration: SINK_MS, delay, fill: "backwards" },
  );
  animate(
    wreck,
    [
      { opacity: 0, transform: listed(-7, 0.9, 0.8) },
      { opacity: 1, transform: listed(0, 1, 1) },
    ],
    {
      duration: SINK_MS / 2,
      delay: delay + SINK_MS * 0.7,
      fill: "backwards",
    },
  );
  const partAt = (index: number): Anchor =>
    ship.down ? { ...start, y: start.y + index * start.size } : { ...start, x: start.x + index * start.size };
  for (let index = 0; index < SHIP_LENGTH[ship.kind]; index++)
    burst(partAt(index), {
      colours: ["#e8f8ff"],
      shape: "bubble",
      count: 1,
      size: 0.36,
      reach: 0.6,
      fall: -0.6,
      delay: delay + SINK_MS / 2,
    });
}
