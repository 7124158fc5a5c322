// The description of an island's scenery, which each file of `islands` fills in.

import type { Drawing } from "../../../../ui/drawing.ts";
import type { Shades } from "./nature.ts";

/** A scene spans x from -800 to 800 and y from 0 to 1000. */
export interface IslandScenery {
  /** From the top down to the horizon. The first is dark, since white text lies on it. */
  readonly sky: readonly [string, string, string, string];
  readonly sea: readonly [horizon: string, near: string];
  readonly clouds: readonly [light: string, shade: string];
  /** The sun or the moon. */
  readonly light: readonly [x: number, y: number, colour: string];
  readonly starry?: boolean;
  /** The island itself, standing on `land`. It spans x from -500 to 500 and y from -480 to 190. */
  readonly landmark: Drawing;
  /** The one part that moves, centred on `x` and `y` of the landmark. The style sheet has each motion. */
  readonly moving: {
    readonly motion: "turn" | "float";
    readonly x: number;
    readonly y: number;
    readonly radius: number;
    readonly drawing: Drawing;
  };
  /** The ground of the near shore. */
  readonly shore: Shades;
  /** What stands at the left edge of the near shore. It is mirrored on the right. */
  readonly edge: Drawing;
  /** The small things that are strewn along the near shore. */
  readonly plants: readonly Drawing[];
  /** The colour of the specks in the air: petals, fireflies, sparks or snow. */
  readonly specks: string;
}
