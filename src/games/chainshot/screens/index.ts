import type { Screens } from "../../../ui/screens.ts";
import type { ChainShot } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Review } from "./review.tsx";
import { Setup } from "./setup.tsx";

const screens: Screens<ChainShot> = { Setup, Board, End, Review };

export default screens;
