// The title of a built-in set of puzzles, over a picture of the island on which they are played.

import type { ReactNode } from "react";
import type { Rival } from "../../rules/rivals.ts";
import { Island } from "../campaign/islands.tsx";
import { Figure } from "../rivals/figure.tsx";
import { ISLANDS } from "../scenery/islands.ts";

export function SetTitle({ host, children }: { readonly host: Rival; readonly children: ReactNode }): ReactNode {
  const { sky, sea } = ISLANDS[host];
  const background = `linear-gradient(${sky.join()} 68%, ${sea[0]} 68%, ${sea[1]})`;
  return (
    <div className="panels-set-title" style={{ background }}>
      <div>{children}</div>
      <Island waypoint={host} lit />
      <Figure rival={host} />
    </div>
  );
}
