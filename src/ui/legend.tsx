import "./legend.css";
import type { ReactNode } from "react";

export interface LegendEntry {
  readonly name: string;
  readonly about: string;
  readonly picture: ReactNode;
}

/** Pieces and what they mean, for a rules page. */
export function LegendList({ entries }: { readonly entries: readonly LegendEntry[] }): ReactNode {
  return (
    <ul className="legend">
      {entries.map(({ name, about, picture }) => (
        <li key={name}>
          <span className="legend-picture">{picture}</span>
          <span>
            <b>{name}</b> <span className="soft">{about}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
