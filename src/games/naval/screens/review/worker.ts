// The web worker that computes the chance of a ship on each cell before every shot, for the review.

import { expose } from "comlink";
import { shipChances } from "../../bots/ship-chances.ts";
import type { Options } from "../../rules/options.ts";
import type { SideView } from "../../rules/view.ts";

const coach = (options: Options, targets: readonly SideView[]): number[][] =>
  targets.map((target) => shipChances(options, target));

export type Coach = typeof coach;

expose(coach);
