// The command `quadrille words list`, which prints a built-in word list for someone's own bot to read.

import type { Command } from "commander";
import { DICTIONARIES, type Dictionary } from "../../../kernel/dictionary.ts";
import type { Terminal } from "../../commands.ts";
import { fold } from "../rules/letters.ts";
import { isRude, loadWords } from "../rules/lexicon.ts";

export function addListCommand(parent: Command, { printLines }: Terminal): void {
  parent
    .command("list")
    .description("print the game's words, one a line, without accents and without the rude ones")
    .addOption(parent.createOption("--lang <language>", "the word list").choices(DICTIONARIES).makeOptionMandatory())
    .addHelpText("after", "\nExample:\n  quadrille words list --lang en > words.txt")
    .action(async ({ lang }: { lang: Dictionary }) => {
      const words = (await loadWords(lang)).filter(({ usage }) => !isRude(usage));
      printLines([...new Set(words.map(({ spelling }) => fold(spelling)))]);
    });
}
