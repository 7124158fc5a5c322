// The flags that `quadrille serve` and `quadrille admin` share, which say where the server's database is.

import { type Command, Option } from "commander";
import envPaths from "env-paths";
import { errorMessage, UsageError } from "./errors.ts";

export interface DatabaseFlags {
  readonly data: string;
  readonly database?: string;
}

export function databaseOptions(): Option[] {
  return [
    new Option("--data <folder>", "where the embedded database is kept").default(
      envPaths("quadrille", { suffix: "" }).data,
    ),
    new Option("--database <url>", "PostgreSQL, instead of the embedded database"),
  ];
}

/** Adds flags that can also be set as variables: `--rate-limit` is `QUADRILLE_RATE_LIMIT`. */
export function addOptionsWithVariables(command: Command, options: readonly Option[]): Command {
  for (const option of options)
    command.addOption(option.env(`QUADRILLE_${option.name().toUpperCase().replaceAll("-", "_")}`));
  return command;
}

/** This is not a parser of Commander's, which would print a wrong value, and so a password. */
export function checkUrl(flag: string, url: string | undefined, scheme: RegExp, example: string): void {
  if (url !== undefined && !(URL.canParse(url) && scheme.test(url)))
    throw new UsageError(`${flag} takes an address such as ${example}.`);
}

export function checkDatabaseFlags({ database }: DatabaseFlags): void {
  checkUrl("--database", database, /^postgres(ql)?:/, "postgres://user:password@localhost/quadrille");
}

/** A failed connection has one error for each address of the host. */
export function causeOf(error: unknown): string {
  return errorMessage(error instanceof AggregateError ? error.errors[0] : error);
}

/** Names the database in a message, without the password that its URL may hold. */
export function describeDatabase({ data, database }: DatabaseFlags): string {
  return `the database ${database ? `at ${new URL(database).host}` : `in ${data}`}`;
}

export function cannotOpenDatabase(flags: DatabaseFlags, error: unknown): string {
  return `Cannot open ${describeDatabase(flags)}: ${causeOf(error)}.`;
}
