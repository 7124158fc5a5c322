// What the commands that take a word list share: the `--layout` flag, reading the file, and notices about it.

import type { Command, Option } from "commander";
import type { Terminal } from "../../commands.ts";
import { MAX_WORD_FILE_BYTES } from "../files/limits.ts";
import type { WordFile } from "../files/word-file.ts";

export interface ListFlags {
  readonly layout?: "all" | "first";
}

export function layoutOption(command: Command): Option {
  const help = "read all the words of each line of the list, or only one (default: as it seems to be laid out)";
  return command.createOption("--layout <words>", help).choices(["all", "first"]);
}

/** Reads a word list. The parser is imported only here, because it brings the large encoding detector with it. */
export async function readWordList(path: string, { layout }: ListFlags, { read }: Terminal): Promise<WordFile> {
  const { parseWordFile } = await import("../files/word-file.ts");
  return read(path, MAX_WORD_FILE_BYTES, (bytes) => parseWordFile(bytes, layout));
}

/** Returns the notices that tell the user how a list was read. */
export function noticesOf({ layout, hasEnye }: WordFile, boardHasEnye: boolean): string[] {
  return [
    layout === "first" && "Only one word of each line was read. To read them all, add --layout all.",
    layout === "hunspell" && "This is a Hunspell dictionary: its stems were read, and their endings are not added.",
    hasEnye && !boardHasEnye && "Ñ is played as N, unless the dice have an Ñ.",
  ].filter((notice) => notice !== false);
}
