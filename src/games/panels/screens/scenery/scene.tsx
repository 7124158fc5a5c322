// An island's scene, which covers its container, and the backdrop that shows the scene of the open match.

import "./scene.css";
import { type ReactNode, useMemo } from "react";
import { Shapes } from "../../../../ui/shapes.tsx";
import type { MatchSettings } from "../../../../ui/world/world.ts";
import type { Panels } from "../../rules/index.ts";
import type { Rival } from "../../rules/rivals.ts";
import { rivalOfMatch } from "../rivals/rival-of-match.ts";
import { ISLANDS } from "./islands/index.ts";
import { airSpecks, nearShore, shorePlants, skyAndSea } from "./surroundings.ts";

const SCENE_BOX = "-800 0 1600 1000";
const LANDMARK = { left: -500, top: -500, width: 1000, height: 700 };
export const LANDMARK_BOX = Object.values(LANDMARK).join(" ");

function Scene({ rival }: { readonly rival: Rival }): ReactNode {
  const island = ISLANDS[rival];
  const [far, shore, plants, specks] = useMemo(
    () => [skyAndSea(island), nearShore(island), shorePlants(island), airSpecks(island)] as const,
    [island],
  );
  const { motion, x, y, radius, drawing } = island.moving;
  const place = {
    left: `${(100 * (x - radius - LANDMARK.left)) / LANDMARK.width}%`,
    top: `${(100 * (y - radius - LANDMARK.top)) / LANDMARK.height}%`,
    width: `${(200 * radius) / LANDMARK.width}%`,
  };
  return (
    <div className="panels-scene">
      <div>
        <div className="panels-distance">
          <svg viewBox={SCENE_BOX} aria-hidden="true">
            <Shapes shapes={far} />
          </svg>
          <div className="panels-landmark">
            <svg viewBox={LANDMARK_BOX} aria-hidden="true">
              <Shapes shapes={island.landmark} />
            </svg>
            <div className={`ambient ${motion}`} style={place}>
              <svg viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`} aria-hidden="true">
                <Shapes shapes={drawing} />
              </svg>
            </div>
          </div>
        </div>
        <svg viewBox={SCENE_BOX} aria-hidden="true">
          <Shapes shapes={shore} />
          <g className="panels-plants">
            <Shapes shapes={plants} />
          </g>
          <Shapes shapes={specks} />
        </svg>
      </div>
    </div>
  );
}

export function Backdrop({ options, players }: MatchSettings<Panels>): ReactNode {
  const rival = useMemo(() => rivalOfMatch({ options, players }), [options, players]);
  return <Scene rival={rival} />;
}
