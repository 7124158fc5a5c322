// SameGame on the command line: draws the boards as text, and adds the `solve` command.

import type { Commands } from "../../commands.ts";
import { formatRows } from "../rules/engine/diagram.ts";
import type { Panels } from "../rules/index.ts";
import { programs } from "./programs.ts";
import { addSolveCommand } from "./solve.ts";

const WIDTH = 28;

const commands: Commands<Panels> = {
  programs,

  draw({ stacks }, { names }) {
    const boards = stacks.map((stack, seat) => [names[seat] ?? "", ...formatRows(stack), String(stack.score)]);
    const lineAt = (line: number): string => boards.map((board) => board[line]?.padEnd(WIDTH)).join("");
    return (boards[0] ?? []).map((_, line) => lineAt(line).trimEnd()).join("\n");
  },

  addSubcommands: addSolveCommand,
};

export default commands;
