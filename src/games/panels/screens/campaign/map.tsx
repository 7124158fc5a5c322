// The campaign's map: a route of islands, each a button, which are locked until the player reaches them.

import padlock from "game-icon:padlock";
import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Icon, UI_ICONS } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import { Stars } from "../../../../ui/stars.tsx";
import { type LadderProgress, MAX_STARS } from "../../../ladder.ts";
import { Portrait } from "../rivals/figure.tsx";
import { IslandPicture } from "./island-picture.tsx";
import { furthestWaypoint, WAYPOINTS, type Waypoint } from "./progress.ts";

const ACROSS = [73, 26, 75, 28, 74, 25, 75, 27, 74, 27];
/** A waypoint's position in hundredths of the map, along the route and across it. An upright map swaps the two. */
const positionOf = (index: number): [along: number, across: number] => [9 + index * 9.1, ACROSS[index] ?? 0];

function routeTo(last: number): string {
  const legs = WAYPOINTS.slice(1, last + 1).map((_, from) => {
    const [along, across] = positionOf(from + 1);
    return `C${along - 3} ${positionOf(from)[1]} ${along - 6} ${across} ${along} ${across}`;
  });
  return `M${positionOf(0).join(" ")}${legs.join("")}`;
}

interface MapProps {
  readonly progress: LadderProgress;
  readonly chosen: Waypoint;
  readonly lessonTaken: boolean;
  readonly onChoose: (waypoint: Waypoint) => void;
}

export function CampaignMap({ progress, chosen, lessonTaken, onChoose }: MapProps): ReactNode {
  const t = useText();
  const map = useRef<HTMLDivElement>(null);
  useEffect(() => {
    map.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "center" });
  }, []);
  const reached = WAYPOINTS.indexOf(furthestWaypoint(progress));
  return (
    <div ref={map} className="panels-map">
      <svg className="panels-sea" aria-hidden="true">
        <pattern id="panels-waves" width="130" height="90" patternUnits="userSpaceOnUse">
          <path d="M10 20q7 7 14 0 7 7 14 0M78 66q7 7 14 0 7 7 14 0" />
        </pattern>
        <rect width="100%" height="100%" fill="url(#panels-waves)" />
      </svg>
      <svg className="panels-route" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={routeTo(WAYPOINTS.length)} />
        <path d={routeTo(reached)} className="travelled" />
      </svg>
      {WAYPOINTS.map((waypoint, index) => {
        const [along, across] = positionOf(index);
        const place = { "--along": `${along}%`, "--across": `${across}%` };
        const locked = index > reached;
        const done = waypoint === "lesson" && lessonTaken;
        const stars = locked ? undefined : progress.stars[index - 1];
        return (
          <button
            key={waypoint}
            type="button"
            className={clsx("panels-waypoint", locked && "locked")}
            style={place}
            aria-pressed={waypoint === chosen}
            onClick={() => onChoose(waypoint)}
          >
            <IslandPicture waypoint={waypoint} lit={!locked} />
            {waypoint !== "lesson" && waypoint !== "ending" && <Portrait rival={waypoint} />}
            <b>
              {(done || locked) && <Icon path={done ? UI_ICONS.check : padlock} />}
              {t(`campaign.${waypoint}.name`)}
              {(done || locked) && (
                <span className="visually-hidden"> {t(done ? "campaign.done" : "campaign.locked")}</span>
              )}
              {stars !== undefined && (
                <>
                  {" "}
                  <Stars earned={stars} total={MAX_STARS} />
                </>
              )}
            </b>
          </button>
        );
      })}
    </div>
  );
}
