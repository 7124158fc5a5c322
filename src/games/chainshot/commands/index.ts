// Chain Shot in the terminal: draws a board as text, and adds the `solve` command.

import type { Commands } from "../../commands.ts";
import type { ChainShot } from "../rules/index.ts";
import { makeRows } from "../rules/rows.ts";
import { programs } from "./programs.ts";
import { addSolveCommand, search } from "./solve.ts";

const commands: Commands<ChainShot> = {
  programs,

  draw: ({ position, width, height, score }, { t }) =>
    [...makeRows(position, width, height).map((row) => [...row].join(" ")), t("score.score", { count: score })].join(
      "\n",
    ),
  addSubcommands: addSolveCommand,
  search,
};

export default commands;
