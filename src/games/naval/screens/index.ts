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

const screens: Screens<Naval, ModeId> = {
  world,
  modes: {
    battle: { Setup, Board, End, learn: learnFleet },
    practice: { Setup, Board, End },
  },
  Review,
  Legend,
};

export default screens;
