// The flags that set a program's time limits.

import type { Command } from "commander";
import { numberArgument } from "../arguments.ts";

const MAX_SECONDS = 3600;
const START_SECONDS = 10;

export function addTimeFlags(command: Command, moveSeconds: number): Command {
  return command
    .option(
      "--move-seconds <seconds>",
      "a program's time for each move",
      numberArgument(0.01, MAX_SECONDS),
      moveSeconds,
    )
    .option("--start-seconds <seconds>", "its extra time to start", numberArgument(0, MAX_SECONDS), START_SECONDS);
}
