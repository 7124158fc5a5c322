import type { Command } from "commander";
import type { Terminal } from "../../terminal.ts";
import { MAX_DICE_FILE_BYTES, MAX_WORD_FILE_BYTES, parseDiceFile, parseWordFile } from "../rules/files.ts";
import { faceName } from "../rules/tray.ts";

interface Flags {
  readonly json?: boolean;
}

export function addFileCommands(parent: Command, { read, printJson, printLines }: Terminal): void {
  parent
    .command("dice")
    .description("say how a file of dice is read")
    .argument("<file>", "one die a line, such as B;A;J;O;Q;M")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille words dice Des.txt")
    .action(async (path: string, { json }: Flags) => {
      const file = await read(path, MAX_DICE_FILE_BYTES, parseDiceFile);
      const dice = file.dice.map((die) => die.map(faceName));
      if (json) return printJson({ dice, skipped: file.skipped });
      const titles = file.skipped > 0 ? [`Title lines skipped: ${file.skipped}`] : [];
      printLines([...dice.map((die) => die.join(" ")), "", `Dice: ${dice.length}`, ...titles]);
    });

  parent
    .command("dictionary")
    .description("say how a word list is read")
    .argument("<file>", "words between spaces, commas, semicolons or line ends")
    .option("--json", "print one JSON document")
    .addHelpText("after", "\nExample:\n  quadrille words dictionary MotsPossibles.txt")
    .action(async (path: string, { json }: Flags) => {
      const { words, skipped, examples } = await read(path, MAX_WORD_FILE_BYTES, parseWordFile);
      if (json) return printJson({ words, skipped, examples });
      const which = skipped > 0 ? ` (${examples.join(", ")}${skipped > examples.length ? "…" : ""})` : "";
      printLines([`Playable words: ${words}`, `Entries skipped: ${skipped}${which}`]);
    });
}
