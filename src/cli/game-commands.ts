// Adds each game's own commands, such as `quadrille words solve`, and gives them their input and output.

import type { Command } from "commander";
import { games } from "../catalog/games.ts";
import type { Terminal } from "../games/commands.ts";
import { formatRefusal } from "../kernel/language.ts";
import type { Translate } from "../kernel/translate.ts";
import { UsageError } from "./errors.ts";
import { readInputFile, readStandardInput } from "./input-file.ts";
import { searchAllCores } from "./search/all-cores.ts";
import { printJson, printLines, tabulate } from "./terminal.ts";
import { loadEnglish } from "./texts.ts";

const HELP = ["help", "-h", "--help"];

function terminalFor(game: string, t: Translate): Terminal {
  return {
    async read(path, maxBytes, parse) {
      const bytes = await (path === undefined ? readStandardInput(maxBytes) : readInputFile(path, maxBytes));
      const parsed = bytes.ok ? parse(bytes.value) : bytes;
      if (!parsed.ok) throw new Error(`${path ?? "Standard input"}: ${formatRefusal(parsed.error, t)}`);
      return parsed.value;
    },
    explain: (refusal) => formatRefusal(refusal, t),
    usageError: (message) => new UsageError(message),
    searchAllCores: (problem, ms) => searchAllCores(game, problem, ms),
    printLines,
    printJson,
    tabulate,
  };
}

/** Loads only the game that is called, or all of them to list them in the help. */
export async function addGameCommands(root: Command, called = ""): Promise<void> {
  for (const game of games.filter(({ id }) => id === called || HELP.includes(called))) {
    const { default: commands } = await game.commands();
    if (!commands.addSubcommands) continue;
    const t = await loadEnglish(game);
    commands.addSubcommands(root.command(game.id).description(`tools for ${t("name")}`), terminalFor(game.id, t));
  }
}
