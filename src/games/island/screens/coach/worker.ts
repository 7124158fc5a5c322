// The web worker that computes Sunken Island's hints and chances of winning, off the page's main thread.

import { expose } from "comlink";
import { hintFor, winChanceOf } from "../../bots/coach.ts";
import type { SunkenIsland } from "../../rules/index.ts";

const coach = {
  hintFor,
  winChanceOf: (positions: readonly SunkenIsland["view"][]): number[] =>
    positions.map((position) => winChanceOf(position)),
};

export type Coach = typeof coach;

expose(coach);
