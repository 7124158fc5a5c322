// A small SVG line chart, used for scores over time and in reviews.

import "./chart.css";
import type { PointerEvent, ReactNode } from "react";
import { useLocale } from "./locale.ts";

export interface Series {
  readonly name: string;
  /** The line has a gap where a value is undefined. */
  readonly values: readonly (number | undefined)[];
  /** Dots with no line between them. */
  readonly dots?: boolean;
}

interface ChartProps {
  readonly label: string;
  /** Each series gets its own colour and dash pattern. */
  readonly series: readonly Series[];
  /** The highest value that makes sense, such as 100 for a percentage. */
  readonly max?: number;
  /** The labels of the two ends of the x axis. */
  readonly ends?: readonly [first: string, last: string];
  /** The index at which to draw a vertical line. */
  readonly cursor?: number;
  /** The indexes to highlight on the first series. */
  readonly flags?: readonly number[];
  readonly onPick?: (index: number) => void;
}

/** Rounds up to the next of 2, 4, 6, 8, 10, 20, 30, 40, 60…, so that the middle of the axis is a round number too. */
function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(1, value)));
  return unit * ([2, 3, 4, 6, 8, 10].find((times) => times * unit >= value && (times * unit) % 2 === 0) ?? 10);
}

/** The y axis always includes zero. The chart stretches to fill its container. */
export function Chart({ label, series, max, ends, cursor, flags = [], onPick }: ChartProps): ReactNode {
  const { formatNumber } = useLocale();
  const all = series.flatMap(({ values }) => values).filter((value) => value !== undefined);
  const top = max ?? roundUp(all.reduce((most, value) => Math.max(most, value), 0));
  const lowest = all.reduce((least, value) => Math.min(least, value), 0);
  const bottom = lowest < 0 ? -roundUp(-lowest) : 0;
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const xOf = (index: number): number => (100 * index) / last;
  const at = (value: number, index: number): string => `${xOf(index)} ${(100 * (top - value)) / (top - bottom)}`;
  const pathOf = (values: Series["values"], dots?: boolean): string =>
    values
      .map((value, index) => {
        if (value === undefined) return "";
        return dots || values[index - 1] === undefined ? `M${at(value, index)}h0` : `L${at(value, index)}`;
      })
      .join("");
  const pick = ({ currentTarget, clientX, buttons }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons > 0) onPick?.(Math.round(last * Math.min(1, Math.max(0, (clientX - left) / width))));
  };
  return (
    <figure className="chart">
      <div className="chart-scale soft" aria-hidden="true">
        {[top, (top + bottom) / 2, bottom].map((value) => (
          <span key={value}>{formatNumber(value)}</span>
        ))}
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        className={onPick && "pickable"}
        onPointerDown={pick}
        onPointerMove={pick}
      >
        <path className="chart-grid" d="M0 0h100M0 50h100M0 100h100" />
        {cursor !== undefined && <path className="chart-cursor" d={`M${xOf(cursor)} 0v100`} />}
        {series.map(({ name, values, dots }, rank) => (
          <path key={name} className={`series-${rank} ${dots ? "dots" : ""}`} d={pathOf(values, dots)} />
        ))}
        <path
          className="chart-flags"
          d={flags.map((index) => `M${at(series[0]?.values[index] ?? 0, index)}h0`).join("")}
        />
      </svg>
      <figcaption className="soft">
        {ends && (
          <span className="spread">
            <span>{ends[0]}</span>
            <span>{ends[1]}</span>
          </span>
        )}
        {series.map(({ name, dots }, rank) => (
          <b key={name}>
            <svg viewBox="0 0 24 10" aria-hidden="true">
              <path className={`series-${rank} ${dots ? "dots" : ""}`} d={dots ? "M12 5h0" : "M2 5h20"} />
            </svg>
            {name}
          </b>
        ))}
      </figcaption>
    </figure>
  );
}
