// Hidden Words on the command line: draws the board and the scores as text, and adds the game's own commands.

import type { Commands } from "../../commands.ts";
import type { Words } from "../rules/index.ts";
import { scoreOf } from "../rules/state.ts";
import { rowsOf } from "../rules/tray.ts";
import { addInspectCommands } from "./inspect-files.ts";
import { addListCommand } from "./list.ts";
import { programs } from "./programs.ts";
import { addSolverCommands } from "./solver.ts";

const FACE_WIDTH = 3;

const commands: Commands<Words> = {
  programs,

  draw(view, { t, names }) {
    const rows = rowsOf(view.turns.at(-1)?.tray ?? []).map((row) =>
      row
        .map((face) => face.padEnd(FACE_WIDTH))
        .join("")
        .trimEnd(),
    );
    const scores = names.map((name, seat) => `${name}: ${t("count.points", { count: scoreOf(view, seat) })}`);
    return [...rows, "", ...scores].join("\n");
  },

  addSubcommands(parent, terminal) {
    addSolverCommands(parent, terminal);
    addListCommand(parent, terminal);
    addInspectCommands(parent, terminal);
  },
};

export default commands;
