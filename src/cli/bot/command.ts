// The commands `quadrille bot new` and `quadrille bot join`.

import { type Command, Option } from "commander";
import { STARTER_LANGUAGES } from "../../games/commands.ts";
import { GAME_IDS } from "../arguments.ts";
import { addTimeFlags } from "../programs/flags.ts";
import type { JoinFlags } from "./join.ts";
import { writeStarter } from "./starter.ts";

/** Online, nobody is in a hurry, and one slow move would lose the match. */
const ONLINE_MOVE_SECONDS = 10;

export function addBot(root: Command): void {
  const bot = root.command("bot").description("write a bot of your own, or play against it");
  const language = new Option("--language <name>", "default: the file's, or else python").choices(STARTER_LANGUAGES);
  bot
    .command("new")
    .description("write a working bot to start from")
    .argument("<game>", GAME_IDS)
    .argument("[file]", "default: GAME-bot, with the language's extension")
    .addOption(language)
    .addHelpText("after", "\nExample:\n  quadrille bot new naval --language python mine.py")
    .action(writeStarter);

  const join = bot
    .command("join")
    .description("seat a bot at an online match, so that people can play it in a browser")
    .argument("<file>", "the bot, which runs on this machine")
    .argument("<link>", "the match's invitation link")
    .option("--name <name>", "what the other players see (default: the file's name)")
    .option("--rematch", "stay after the match, and accept every rematch")
    .option("--access-code <code>", "the code of a private server");
  addTimeFlags(join, ONLINE_MOVE_SECONDS)
    .addHelpText(
      "after",
      "\nExample:\n  quadrille bot join mine.py 'http://127.0.0.1:4444/#/naval/online/0123456789abcdef'",
    )
    // The online client is imported here, so that the other commands start without it.
    .action(async (file: string, link: string, flags: JoinFlags) =>
      (await import("./join.ts")).join(file, link, flags),
    );
}
