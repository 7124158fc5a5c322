// The screens of Chain Shot, by mode.
import type { Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import type { ChainShot } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Legend } from "./legend.tsx";
import { Review } from "./review.tsx";
import { Setup } from "./setup.tsx";
import { world } from "./world.tsx";

const screens: Screens<ChainShot, ModeId> = {
  world,
  modes: {
    classic: {
      Setup,
      Board,
      End,
      tipTargets: [".chainshot-case", ".chainshot-score", ".chainshot-counts"],
      keyStats: ["biggest", "left", "moves"],
      endDelayMs: 1700,
    },
  },
  Review,
  Legend,
};

export default screens;
