#!/usr/bin/env node
// The entry point of the `quadrille` command: declares the commands, runs one, and sets the exit code.

import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addAdmin } from "./admin/command.ts";
import { addArena } from "./arena/command.ts";
import { addBot } from "./bot/command.ts";
import { EXIT_FAILED, EXIT_USAGE, printError, UsageError } from "./errors.ts";
import { addGameCommands } from "./game-commands.ts";
import { addLeague } from "./league/command.ts";
import { addReplay } from "./replay.ts";
import { addServe } from "./serve.ts";

const EXAMPLES = `
Examples:
  quadrille
  quadrille arena naval --bots easy,easy --games 100 --records matches
  quadrille bot new naval --language python
  quadrille replay match.json`;

// A reader such as `head` may close the pipe early, which is not an error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printError(error.message);
  process.exit(error.code === "EPIPE" ? 0 : EXIT_FAILED);
});

const root = new Command("quadrille")
  .description("A box of grid games. With no command, serves them.")
  .version(version)
  .addHelpText("after", EXAMPLES)
  .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, "")) })
  .exitOverride();
addServe(root);
addAdmin(root);
addArena(root);
addLeague(root);
addBot(root);
addReplay(root);

/** Makes `serve` the default command. Commander's own default would take a mistyped command for an argument of it. */
function withDefaultCommand(args: string[]): string[] {
  const [first] = args;
  const serves = first === undefined || (first.startsWith("-") && !["-h", "--help", "-V", "--version"].includes(first));
  return serves ? ["serve", ...args] : args;
}

try {
  const args = withDefaultCommand(process.argv.slice(2));
  await addGameCommands(root, args[0]);
  await root.parseAsync(args, { from: "user" });
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else {
    printError(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILED;
  }
}
