// The tide gauge: a glass tube in which the water climbs towards a skull, with a scale beside it.

import "./tide-gauge.css";
import skull from "game-icon:skull-crossed-bones";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Icon } from "../../../ui/icon.tsx";

export interface GaugeMark {
  /** Its height on the tube, from 0 to 1. */
  readonly at: number;
  readonly text: string;
  readonly current?: boolean;
}

interface TideGaugeProps {
  readonly label: string;
  /** How full the tube is, from 0 to 1. */
  readonly level: number;
  readonly marks: readonly GaugeMark[];
}

export function TideGauge({ label, level, marks }: TideGaugeProps): ReactNode {
  return (
    <div className="island-gauge" role="img" aria-label={label}>
      <div className="island-tube">
        <div className="island-tube-water" style={{ translate: `0 ${100 * (1 - level)}%` }} />
        <Icon path={skull} />
      </div>
      <div className="island-scale">
        {marks.map(({ at, text, current }) => (
          <b key={at} className={clsx(current && "current")} style={{ top: `${100 * (1 - at)}%` }}>
            {text}
          </b>
        ))}
      </div>
    </div>
  );
}
