import "./legend.css";
import type { ReactNode } from "react";

export interface LegendEntry {
  readonly name: string;
  readonly about: string;
  readonly picture: ReactNode;
}

/** The legend of a rules page: a picture, a name and an explanation for each piece. */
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
