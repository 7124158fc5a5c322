import type { Screens } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { learnFleet } from "./habits.tsx";
import { Legend } from "./legend.tsx";
import { Review } from "./review/review.tsx";
import { Modes, Setup } from "./setup.tsx";

const screens: Screens<Naval> = {
  curtain: true,
  tipsFor: ({ mode }) => (mode === "practice" ? mode : undefined),
  learn: learnFleet,
  Modes,
  Setup,
  Board,
  End,
  Review,
  Legend,
};

export default screens;
