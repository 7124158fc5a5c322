import type { Screens } from "../../../ui/screens.ts";
import { FLOODS_BY_MARK, TREASURES_A_TURN } from "../rules/cards/decks.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { FLOOD_MS } from "../rules/pace.ts";
import { Review } from "./coach/review.tsx";
import { Legend } from "./legend.tsx";
import { Board, End, Modes, Setup } from "./rule-sets.tsx";

const LAST_LOOK_MS = 600;
const MOST_DRAWS = TREASURES_A_TURN + Math.max(...FLOODS_BY_MARK);

const screens: Screens<SunkenIsland> = {
  lingerMs: MOST_DRAWS * FLOOD_MS + LAST_LOOK_MS,
  tipsFor: ({ rules }) => (rules === "cards" ? rules : undefined),
  Modes,
  Setup,
  Board,
  End,
  Review,
  Legend,
};

export default screens;
