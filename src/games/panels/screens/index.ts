import { createElement, lazy } from "react";
import type { Screens } from "../../../ui/screens.ts";
import type { Panels } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { keyLabels } from "./key-card.tsx";
import { Legend } from "./legend.tsx";
import { PuzzleBoard } from "./puzzles/board.tsx";
import { PuzzleEnd } from "./puzzles/end.tsx";
import { Review } from "./review/review.tsx";
import { Modes, Setup } from "./setup.tsx";
import { Parting } from "./story/parting.tsx";

const pages = {
  puzzles: lazy(() => import("./puzzles/page.tsx")),
  story: lazy(() => import("./story/story.tsx")),
  lesson: lazy(() => import("./story/lesson.tsx")),
};

const screens: Screens<Panels> = {
  timed: "at-once",
  tipsFor: ({ puzzle }) => puzzle && "puzzle",
  headline: ({ mode, bestOf }) => (mode === "versus" && bestOf > 1 ? "rounds" : undefined),
  keyLabels,
  Modes,
  Setup,
  Board: (props) => createElement(props.client.options.puzzle ? PuzzleBoard : Board, props),
  End: (props) => !props.client.options.puzzle && createElement(End, props),
  Sequel: (props) => createElement(props.client.options.puzzle ? PuzzleEnd : Parting, props),
  Legend,
  Review,
  pages,
};

export default screens;
