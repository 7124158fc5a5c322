// The commands `quadrille words dice` and `quadrille words dictionary`, which report how a player's file is read.

import type { Command } from "commander";
import type { Terminal } from "../../commands.ts";
import { MAX_DICE_FILE_BYTES } from "../files/limits.ts";
import { faceName } from "../rules/tray.ts";
import { type ListFlags, layoutOption, noticesOf, readWordList } from "./word-list.ts";

interface Flags extends ListFlags {
  readonly json?: boolean;
}

const ALL_READ = "Every word of each line was read. To read only one, add --layout first.";

export function addInspectCommands(parent: Command, terminal: Terminal): void {
  const { read, printJson, printLines } = terminal;
  parent
    .command("dice")
    .description("say how a file of dice is read")
    .argument("<file>", "one die a line, such as B;A;J;O;Q;M")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille words dice Des.txt")
    .action(async (path: string, { json }: Flags) => {
      const { parseDiceFile } = await import("../files/dice-file.ts");
      const file = await read(path, MAX_DICE_FILE_BYTES, parseDiceFile);
      const sets = file.sets.map((set) => set.map((die) => die.map(faceName)));
      if (json) return printJson({ dice: sets[0], sets, skipped: file.skipped });
      const titles = file.skipped > 0 ? [`Title lines skipped: ${file.skipped}`] : [];
      printLines([
        ...sets.flatMap((dice) => [...dice.map((die) => die.join(" ")), ""]),
        `Dice: ${sets.map(({ length }) => length).join(", ")}`,
        ...titles,
      ]);
    });

  parent
    .command("dictionary")
    .description("say how a word list is read")
    .argument("<file>", "a plain list, or one with definitions, columns or Hunspell's flags")
    .addOption(layoutOption(parent))
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille words dictionary MotsPossibles.txt")
    .action(async (path: string, flags: Flags) => {
      const file = await readWordList(path, flags, terminal);
      const { words, skipped, examples, firstWords, layout } = file;
      const notices = [...noticesOf(file, false), ...(layout === "all" ? [ALL_READ] : [])];
      if (flags.json) return printJson({ words, skipped, examples, firstWords, layout, notices });
      const which = skipped > 0 ? ` (${examples.join(", ")}${skipped > examples.length ? "…" : ""})` : "";
      printLines([
        `Playable words: ${words}`,
        `Entries skipped: ${skipped}${which}`,
        `First words: ${firstWords.join(", ")}`,
        ...notices,
      ]);
    });
}
