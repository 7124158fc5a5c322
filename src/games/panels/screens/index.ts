// The screens of SameGame, by mode.
import { lazy } from "react";
import type { Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import type { Panels } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { AfterMatch } from "./campaign/after-match.tsx";
import { End } from "./end.tsx";
import { Legend } from "./legend.tsx";
import { PuzzleBoard } from "./puzzles/board.tsx";
import { PuzzleEnd } from "./puzzles/end.tsx";
import { Review } from "./review/review.tsx";
import { Setup, VersusOptions } from "./setup.tsx";
import { world } from "./world.tsx";

const pages = {
  puzzles: lazy(() => import("./puzzles/page.tsx")),
  story: lazy(() => import("./campaign/page.tsx")),
};

const SOLO_STATS = ["cleared", "bestChain", "bestCombo"];
const VERSUS_STATS = ["seconds", "bestChain", "blocksSent"];

const screens: Screens<Panels, ModeId> = {
  world,
  modes: {
    // The expert can last for ever.
    endless: { Setup, Board, End, keyStats: SOLO_STATS, parLevels: ["easy", "medium"] },
    time: { Setup, Board, End, keyStats: SOLO_STATS },
    versus: {
      Setup,
      ModeOptions: VersusOptions,
      Board,
      End,
      keyStats: VERSUS_STATS,
      parLevels: [],
      headlineStat: ({ bestOf }) => (bestOf > 1 ? "rounds" : undefined),
    },
    campaign: { Setup, Board, UpNext: AfterMatch, End, keyStats: VERSUS_STATS, parLevels: [] },
    puzzle: { Setup, Board: PuzzleBoard, UpNext: PuzzleEnd, keyStats: ["seconds", "cleared", "bestChain"] },
  },
  timed: true,
  Legend,
  Review,
  pages,
};

export default screens;
