// The island of each rival.

import type { Rival } from "../../../rules/rivals.ts";
import type { IslandScenery } from "../island-scenery.ts";
import { DOWNS } from "./downs.ts";
import { LAGOON } from "./lagoon.ts";
import { MARSH } from "./marsh.ts";
import { MIDNIGHT } from "./midnight.ts";
import { ORCHARD } from "./orchard.ts";
import { PEAKS } from "./peaks.ts";
import { TOWN } from "./town.ts";
import { VOLCANO } from "./volcano.ts";

export const ISLANDS: Readonly<Record<Rival, IslandScenery>> = {
  pip: ORCHARD,
  moss: MARSH,
  brisa: DOWNS,
  tock: TOWN,
  ember: VOLCANO,
  nacre: LAGOON,
  gale: PEAKS,
  umbra: MIDNIGHT,
};
