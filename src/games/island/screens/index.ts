// The screens of Sunken Island, by mode.
import type { ModeScreens, Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import { FLOODS_BY_MARK, TREASURES_PER_TURN } from "../rules/cards/decks.ts";
import type { Cards } from "../rules/cards/index.ts";
import type { SunkenIsland } from "../rules/index.ts";
import type { Keys } from "../rules/keys/index.ts";
import { FLOOD_MS } from "../rules/timing.ts";
import { CardsBoard } from "./cards/board.tsx";
import { CardsSetup } from "./cards/setup.tsx";
import { Review } from "./coach/review.tsx";
import { FINALE_MS } from "./effects/finale.tsx";
import { CardsEnd, KeysEnd } from "./end.tsx";
import { KeysBoard } from "./keys/board.tsx";
import { KeysSetup } from "./keys/setup.tsx";
import { Legend } from "./legend.tsx";
import { world } from "./world.tsx";

const MAX_DRAWS = TREASURES_PER_TURN + Math.max(...FLOODS_BY_MARK);
/** Long enough to show every card that the last turn can draw, the first at once, and then the finale. */
const endDelayMs = (MAX_DRAWS - 1) * FLOOD_MS + FINALE_MS;

const FLOODED_TILE = ".island-land .flooded";
const HELIPORT = '.island-land [data-place="heliport"]';

const keys: ModeScreens<Keys> = {
  Setup: KeysSetup,
  Board: KeysBoard,
  End: KeysEnd,
  endDelayMs,
  tipTargets: ['[data-action="search"]', FLOODED_TILE, HELIPORT],
  keyStats: ["artefacts", "keysFound", "dried"],
};
const cards: ModeScreens<Cards> = {
  Setup: CardsSetup,
  Board: CardsBoard,
  End: CardsEnd,
  endDelayMs,
  tipTargets: [".island-team .current .island-hand", FLOODED_TILE, HELIPORT],
  keyStats: ["artefacts", "cardsGiven", "dried"],
};

const screens: Screens<SunkenIsland, ModeId> = { world, modes: { keys, cards }, Review, Legend };

export default screens;
