import type { Screens } from "../../../ui/screens.ts";
import type { Words } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Legend } from "./legend.tsx";
import { Modes, Setup } from "./setup.tsx";
import { Review } from "./study/review.tsx";
import { SolverPage } from "./study/solver-page.tsx";

const screens: Screens<Words> = {
  timed: "when-ready",
  defaults: (language) => ({ language: language === "fr" ? "fr" : "en" }),
  Modes,
  refusePlayers: ({ mode }, players) =>
    mode === "duel" && players.filter(({ bot }) => !bot).length > 1 ? { code: "crowded" } : undefined,
  Setup,
  Board,
  End,
  Legend,
  Review,
  pages: { solver: SolverPage },
};

export default screens;
