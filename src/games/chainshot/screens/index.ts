// The screens of Chain Shot, by mode.
import type { Screens } from "../../../ui/screens.ts";
import type { ModeId } from "../modes.ts";
import type { ChainShot } from "../rules/index.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Review } from "./review.tsx";
import { Setup } from "./setup.tsx";
import { world } from "./world.tsx";

const screens: Screens<ChainShot, ModeId> = { world, modes: { classic: { Setup, Board, End } }, Review };

export default screens;
