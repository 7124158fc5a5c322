// The screens of Hidden Words, by mode.
import { lazy } from "react";
import type { Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import type { Words } from "../rules/index.ts";
import { Review } from "./analysis/review.tsx";
import { SolverPage } from "./analysis/solver-page.tsx";
import { Board } from "./board.tsx";
import { Deal } from "./deal.tsx";
import { End } from "./end.tsx";
import { Legend } from "./legend.tsx";
import { DuelOptions, Setup } from "./setup.tsx";
import { world } from "./world.tsx";

const common = {
  Setup,
  Board,
  End,
  tipTargets: [".words-dice > :nth-last-child(3)", ".words-field", ".words-round-card"],
  openingMove: { type: "start" } as const,
  keyStats: ["words", "longest", "bestTurn"],
};

const screens: Screens<Words, ModeId> = {
  world,
  modes: { match: common, duel: { ...common, ModeOptions: DuelOptions }, solo: common },
  timed: true,
  Deal,
  Legend,
  Review,
  pages: { solver: SolverPage, print: lazy(() => import("./sheet/sheet-page.tsx")) },
};

export default screens;
