// The screens of Naval Battle, by mode.
import type { Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import type { Naval } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { learnFleet } from "./habits.tsx";
import { Legend } from "./legend.tsx";
import { Review } from "./review/review.tsx";
import { Setup } from "./setup.tsx";
import { world } from "./world.tsx";

/** Long enough to see the last ship go down. */
const endDelayMs = 1700;
const common = { Setup, Board, End, endDelayMs };

const screens: Screens<Naval, ModeId> = {
  world,
  modes: {
    battle: {
      ...common,
      learn: learnFleet,
      tipTargets: [".naval-dock", ".naval-battle .naval-main", ".naval-battle .naval-main"],
      keyStats: ["shots", "accuracy", "shipsIntact"],
    },
    practice: { ...common, tipTargets: [".naval-main", ".naval-main"], keyStats: ["hits", "misses", "accuracy"] },
  },
  Review,
  Legend,
};

export default screens;
