// The command `quadrille admin`, with which a host looks after a server's database, even while the server runs.

import type { Command } from "commander";
import { addOptionsWithVariables, checkDatabaseFlags, type DatabaseFlags, databaseOptions } from "../server-options.ts";

export function addAdmin(program: Command): void {
  const admin = program.command("admin").description("look after a server's players, scores and backups");
  const subcommand = (usage: string, description: string): Command =>
    addOptionsWithVariables(admin.command(usage).description(description), databaseOptions()).hook(
      "preAction",
      (command) => checkDatabaseFlags(command.opts()),
    );

  subcommand("backup <file>", "copy the whole database into a new file").action(
    async (file: string, flags: DatabaseFlags) => (await import("./backup.ts")).backUp(file, flags),
  );
}
