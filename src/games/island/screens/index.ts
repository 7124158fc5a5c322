import type { Screens } from "../../../ui/screens.ts";
import type { Keys } from "../rules/keys/index.ts";
import { MAX_FLOODS } from "../rules/options.ts";
import { FLOOD_MS } from "../rules/pace.ts";
import { Board } from "./board.tsx";
import { End } from "./end.tsx";
import { Setup } from "./keys/setup.tsx";
import { Legend } from "./legend.tsx";

const LAST_LOOK_MS = 1400;

const screens: Screens<Keys> = { lingerMs: MAX_FLOODS * FLOOD_MS + LAST_LOOK_MS, Setup, Board, End, Legend };

export default screens;
