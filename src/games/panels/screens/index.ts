import { lazy } from "react";
import type { Screens } from "../../../ui/screens.ts";
import type { Panels } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Legend } from "./legend.tsx";
import { Review } from "./review/review.tsx";
import { Modes, Setup } from "./setup.tsx";

const pages = {
  story: lazy(() => import("./story/story.tsx")),
  lesson: lazy(() => import("./story/lesson.tsx")),
};

const screens: Screens<Panels> = { timed: "at-once", Modes, Setup, Board, End, Legend, Review, pages };

export default screens;
