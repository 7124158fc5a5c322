import padlock from "game-icon:padlock";
import star from "game-icon:round-star";
import { clsx } from "clsx";
import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import { Icon } from "../../../../ui/icon.tsx";
import { useText } from "../../../../ui/locale.ts";
import { Island } from "./islands.tsx";
import { Portrait } from "./portrait.tsx";
import { STOPS, type Stop } from "./progress.ts";

const ACROSS = [70, 26, 74, 30, 72, 24, 75, 28, 73, 27];
/** In hundredths of the map: along the journey, and across it. An upright map swaps the two. */
const placeOf = (index: number): [along: number, across: number] => [8 + index * 9.3, ACROSS[index] ?? 0];

function routeTo(last: number): string {
  const legs = STOPS.slice(1, last + 1).map((_, from) => {
    const [along, across] = placeOf(from + 1);
    return `C${along - 3} ${placeOf(from)[1]} ${along - 6} ${across} ${along} ${across}`;
  });
  return `M${placeOf(0).join(" ")}${legs.join("")}`;
}

interface MapProps {
  readonly furthest: Stop;
  readonly chosen: Stop;
  readonly lessonTaken: boolean;
  readonly onChoose: (stop: Stop) => void;
}

export function StoryMap({ furthest, chosen, lessonTaken, onChoose }: MapProps): ReactNode {
  const t = useText();
  const map = useRef<HTMLDivElement>(null);
  useEffect(() => {
    map.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "center" });
  }, []);
  const reached = STOPS.indexOf(furthest);
  return (
    <div ref={map} className="panels-map">
      <svg className="panels-sea" aria-hidden="true">
        <pattern id="panels-waves" width="130" height="90" patternUnits="userSpaceOnUse">
          <path d="M10 20q7 7 14 0 7 7 14 0M78 66q7 7 14 0 7 7 14 0" />
        </pattern>
        <rect width="100%" height="100%" fill="url(#panels-waves)" />
      </svg>
      <svg className="panels-route" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={routeTo(STOPS.length)} />
        <path d={routeTo(reached)} className="sailed" />
      </svg>
      {STOPS.map((stop, index) => {
        const [along, across] = placeOf(index);
        const place: CSSProperties & Record<string, string> = { "--along": `${along}%`, "--across": `${across}%` };
        const closed = index > reached;
        const done = stop === "lesson" ? lessonTaken : index < reached;
        return (
          <button
            key={stop}
            type="button"
            className={clsx("panels-stop-over", closed && "closed")}
            style={place}
            aria-pressed={stop === chosen}
            onClick={() => onChoose(stop)}
          >
            <Island stop={stop} lit={!closed} />
            {stop !== "lesson" && stop !== "ending" && <Portrait rival={stop} />}
            <b>
              {(done || closed) && <Icon path={done ? star : padlock} />}
              {t(`tale.${stop}.name`)}
              {(done || closed) && <span className="unseen"> {t(done ? "tale.done" : "tale.closed")}</span>}
            </b>
          </button>
        );
      })}
    </div>
  );
}
