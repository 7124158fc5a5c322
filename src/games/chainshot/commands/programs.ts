// Chain Shot for bots that are programs: the moves that they are offered, and their starter.

import { must } from "../../../kernel/result.ts";
import type { ProgramSupport } from "../../commands.ts";
import { PAUSE_MS } from "../bots/index.ts";
import type { ChainShot } from "../rules/index.ts";
import { groupsOf } from "../rules/position.ts";
import java from "./starter/java.template?raw";
import javascript from "./starter/javascript.template?raw";
import python from "./starter/python.template?raw";

export const programs: ProgramSupport<ChainShot> = {
  listMoves: ({ position }) => groupsOf(position).map(([first]) => must(first)),
  durationMs: () => PAUSE_MS,
  starterComment: `The view's "position" lists the columns from the left. A column lists its tiles from the bottom,
and a tile has a "colour" from 0. There is one move for each group, such as {"row": 0, "column": 3}.
A group of n tiles scores (n - 2) squared, so one big group is worth more than many small ones.`,
  starterCode: { python, java, javascript },
};
