// The title of a built-in set of puzzles, over a picture of the island on which they are played.

import type { ReactNode } from "react";
import type { Rival } from "../../rules/rivals.ts";
import { IslandPicture } from "../campaign/island-picture.tsx";
import { Figure } from "../rivals/figure.tsx";
import { ISLANDS } from "../scenery/islands/index.ts";

export function SetTitle({ rival, children }: { readonly rival: Rival; readonly children: ReactNode }): ReactNode {
  const { sky, sea } = ISLANDS[rival];
  const background = `linear-gradient(${sky.join()} 68%, ${sea[0]} 68%, ${sea[1]})`;
  return (
    <div className="panels-set-title" style={{ background }}>
      <div>{children}</div>
      <IslandPicture waypoint={rival} lit />
      <Figure rival={rival} />
    </div>
  );
}
