import { expose } from "comlink";
import { chancesOf, hintFor } from "../../bots/coach.ts";
import type { SunkenIsland } from "../../rules/index.ts";

const coach = {
  hintFor,
  chancesOf: (positions: readonly SunkenIsland["view"][]): number[] => positions.map((position) => chancesOf(position)),
};

export type Coach = typeof coach;

expose(coach);
