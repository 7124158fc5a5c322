// The world of Chain Shot: a calm night by a lake.

import "./world.css";
import type { ReactNode } from "react";
import { oval } from "../../../ui/paths.ts";
import type { World } from "../../../ui/world/world.ts";
import { Landscape } from "./art/landscape.tsx";
import { music } from "./music.ts";

const CRATERS = oval(36, 32, 11, 9) + oval(66, 56, 13, 14) + oval(33, 66, 6) + oval(62, 24, 4) + oval(50, 82, 5, 4);

/** Each firefly's distance from the left and from the bottom, in hundredths of the window's height. */
const FIREFLIES = [
  [8, 13],
  [17, 7],
  [24, 16],
  [31, 10],
  [13, 24],
] as const;

function Backdrop(): ReactNode {
  return (
    <>
      <Landscape />
      <div>
        <div className="chainshot-moon">
          <svg viewBox="0 0 100 100" aria-hidden="true">
            <path d={CRATERS} fill="#b9a98c" opacity={0.3} />
          </svg>
        </div>
        {FIREFLIES.map(([left, bottom], index) => (
          <i
            key={left}
            className="chainshot-firefly ambient"
            style={{ left: `${left}vh`, bottom: `${bottom}vh`, animationDelay: `${-1.5 * index}s` }}
          />
        ))}
      </div>
    </>
  );
}

export const world: World = {
  colours: { background: "#141238", card: "#1a1850", button: "#3d379a" },
  Backdrop,
  music,
};
