// The command `quadrille admin`, with which a host looks after a server's database, even while the server runs.

import type { Command } from "commander";
import { addOptionsWithVariables, checkDatabaseFlags, type DatabaseFlags, databaseOptions } from "../server-options.ts";

export function addAdmin(root: Command): void {
  const admin = root.command("admin").description("look after a server's players, scores and backups");
  const subcommand = (usage: string, description: string): Command =>
    addOptionsWithVariables(admin.command(usage).description(description), databaseOptions()).hook(
      "preAction",
      (command) => checkDatabaseFlags(command.opts()),
    );

  // The server's code is loaded only by a command that needs it.
  const moderation = (): Promise<typeof import("./moderation.ts")> => import("./moderation.ts");

  subcommand("players", "list the players, with their ids")
    .option("--find <text>", "only those with this text in a name")
    .option("--json", "print one JSON document")
    .action(async (flags: DatabaseFlags) => (await moderation()).printPlayers(flags));
  subcommand("rename <id> <name>", "replace a player's name in all their matches and scores").action(
    async (id: string, name: string, flags: DatabaseFlags) => (await moderation()).rename(id, name, flags),
  );
  for (const [name, description] of [
    ["ban", "keep a player out of online play and rankings; they lose their matches under way"],
    ["unban", "lift a ban"],
    ["erase", "erase all that the server holds on a player, for good"],
  ] as const)
    subcommand(`${name} <id>`, description).action(async (id: string, flags: DatabaseFlags) =>
      (await moderation())[name](id, flags),
    );
  subcommand("remove-score <match>", "take a ranked run off its leaderboard, by its id or its replay's address").action(
    async (match: string, flags: DatabaseFlags) => (await moderation()).removeMatchScore(match, flags),
  );
  subcommand("backup <file>", "copy the whole database into a new file").action(
    async (file: string, flags: DatabaseFlags) => (await import("./backup.ts")).backUp(file, flags),
  );
}
