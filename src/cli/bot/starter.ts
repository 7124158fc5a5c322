// The command `quadrille bot new`, which writes a working bot to start from.

import { existsSync } from "node:fs";
import { dirname, extname } from "node:path";
import * as v from "valibot";
import { STARTER_LANGUAGES, type StarterLanguage } from "../../games/commands.ts";
import type { Manifest } from "../../games/manifest.ts";
import { parseGame } from "../arguments.ts";
import { UsageError } from "../errors.ts";
import { makeFolder, writeOutputFile } from "../output-file.ts";
import { printable, printLines, quoteArgument } from "../terminal.ts";
import { loadEnglish } from "../texts.ts";
import java from "./starters/java.template?raw";
import javaRandom from "./starters/java-random.template?raw";
import javascript from "./starters/javascript.template?raw";
import javascriptRandom from "./starters/javascript-random.template?raw";
import python from "./starters/python.template?raw";
import pythonRandom from "./starters/python-random.template?raw";

interface Template {
  /** The extensions by which its files are recognised, the usual one first. */
  readonly extensions: readonly string[];
  readonly commentMark: string;
  /** The whole program, with placeholders such as `{{choose}}`. */
  readonly source: string;
  /** The function that chooses a move, for a game that has none of its own. */
  readonly chooseAtRandom: string;
}

const TEMPLATES: Readonly<Record<StarterLanguage, Template>> = {
  python: { extensions: [".py"], commentMark: "#", source: python, chooseAtRandom: pythonRandom },
  java: { extensions: [".java"], commentMark: "//", source: java, chooseAtRandom: javaRandom },
  javascript: {
    extensions: [".js", ".mjs", ".cjs"],
    commentMark: "//",
    source: javascript,
    chooseAtRandom: javascriptRandom,
  },
};

function languageOf(path: string): StarterLanguage | undefined {
  return STARTER_LANGUAGES.find((language) => TEMPLATES[language].extensions.includes(extname(path).toLowerCase()));
}

/** The command that tries a bot: alone, or with `easy` as its opponent or team-mate. */
async function arenaCommandFor(game: Manifest, path: string): Promise<string> {
  const { default: rules } = await game.rules();
  const others = rules.seats(v.parse(rules.options, {})).max > 1 ? ",easy" : "";
  return `quadrille arena ${game.id} --bots ${quoteArgument(path)}${others}`;
}

export async function writeStarter(
  id: string,
  file: string | undefined,
  flags: { language?: StarterLanguage },
): Promise<void> {
  const game = parseGame(id);
  const language = flags.language ?? (file === undefined ? "python" : languageOf(file));
  if (!language) throw new UsageError(`${file}: The name of a new bot must end in .py, .java or .js.`);
  const { extensions, commentMark, source, chooseAtRandom } = TEMPLATES[language];
  const path = file ?? `${id}-bot${extensions[0]}`;
  if (languageOf(path) !== language)
    throw new UsageError(
      `${path}: The name of a bot in ${language} must end in ${extensions[0]}, which says how to run it.`,
    );
  if (existsSync(path))
    throw new Error(`${path}: The file exists, and was left as it is. Give the new bot another name.`);

  const { starterComment, starterCode } = (await game.commands()).default.programs;
  const command = await arenaCommandFor(game, path);
  const values: Readonly<Record<string, string>> = {
    title: (await loadEnglish(game))("name"),
    // Java reads a backslash as the start of an escape, even in a comment. Windows takes either slash in a path.
    command: printable(command).replaceAll("\\", "/"),
    comment: starterComment.replaceAll("\n", `\n${commentMark} `),
    choose: (starterCode?.[language] ?? chooseAtRandom).trimEnd(),
  };
  await makeFolder(dirname(path), "the bot");
  await writeOutputFile(
    path,
    source.replace(/\{\{(\w+)\}\}/g, (text, name: string) => values[name] ?? text),
    "wx",
  );
  printLines([`Wrote ${path}. Look for YOUR IDEA GOES HERE in it, and try it with:`, `  ${command}`]);
}
