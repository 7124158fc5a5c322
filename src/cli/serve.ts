// The command `quadrille serve`, which checks its flags, starts the server, and stops it cleanly on a signal.

import { existsSync } from "node:fs";
import { isIPv6 } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { CannotStart, Settings } from "../server/server.ts";
import { wholeNumberArgument } from "./arguments.ts";
import { EXIT_FAILED, errorMessage, printError, UsageError } from "./errors.ts";
import {
  addOptionsWithVariables,
  cannotOpenDatabase,
  causeOf,
  checkDatabaseFlags,
  checkUrl,
  databaseOptions,
} from "./server-options.ts";
import { printLines } from "./terminal.ts";

const SITE = join(dirname(fileURLToPath(import.meta.url)), "../site");
const MAX_PORT = 65_535;
/** How long the commits under way may take once the server is told to stop. */
const GRACE_MS = 10_000;

type Flags = Omit<Settings, "site">;

function matching(pattern: RegExp, expected: string): (text: string) => string {
  return (text) => {
    if (!pattern.test(text)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return text;
  };
}

const hostName = (host: string): string => (isIPv6(host) ? `[${host}]` : host);

function wordFailure({ part, cause }: CannotStart, flags: Flags): string {
  const { host, port, redis = "" } = flags;
  if (part === "port")
    return `Cannot listen on ${hostName(host)}:${port}: ${causeOf(cause)}. Choose another --port or --host.`;
  if (part === "redis") return `Cannot reach Redis at ${new URL(redis).host}: ${causeOf(cause)}.`;
  return cannotOpenDatabase(flags, cause);
}

async function serve(flags: Flags): Promise<void> {
  checkDatabaseFlags(flags);
  checkUrl("--redis", flags.redis, /^rediss?:/, "redis://localhost:6379");
  if (flags.redis && !(flags.database && flags.publicAddress)) {
    throw new UsageError(
      "Several processes share one --database, and each has its own --public-address: --redis needs both.",
    );
  }
  if (!existsSync(join(SITE, "index.html"))) throw new Error("The site is not built. Run: npm run build");
  const { startServer, CannotStart } = await import("../server/server.ts");
  const running = await startServer({ ...flags, site: SITE }).catch((error) => {
    printError(error instanceof CannotStart ? wordFailure(error, flags) : errorMessage(error));
    // What had already started would keep the process alive.
    return process.exit(EXIT_FAILED);
  });
  // A terminal and npm may both pass the signal on, so the listeners stay.
  void new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve)).then(async () => {
    setTimeout(() => process.exit(EXIT_FAILED), GRACE_MS);
    // The server has logged why it could not stop cleanly.
    await running.stop().catch(() => process.exit(EXIT_FAILED));
    process.exit(0);
  });
  const { port, networkUrl } = running;
  const lines = [
    `Quadrille is ready at http://${hostName(flags.host.replace(/^(0\.0\.0\.0|::)$/, "localhost"))}:${port}/`,
  ];
  if (networkUrl) {
    const { renderUnicodeCompact } = await import("uqr");
    lines.push(`On your network: ${networkUrl}`, ...renderUnicodeCompact(networkUrl, { border: 2 }).split("\n"));
  }
  printLines(lines);
}

export function addServe(root: Command): void {
  const options = [
    new Option("--port <number>", "the port to listen on; 0 takes a free one")
      .argParser(wholeNumberArgument(0, MAX_PORT))
      .default(4444),
    // Node would take an empty host to mean every network.
    new Option("--host <address>", "the address to listen on; 0.0.0.0 lets other devices in")
      .argParser(matching(/\S/, "an address, such as 127.0.0.1"))
      .default("127.0.0.1"),
    ...databaseOptions(),
    new Option("--redis <url>", "lets several processes share the load"),
    new Option("--public-address <host:port>", "where browsers reach this very process").argParser(
      matching(/^[\w.:[\]-]+(\/[\w/-]*\w)?$/, "a host and port with no scheme, such as one.example.org:443"),
    ),
    new Option(
      "--rate-limit <count>",
      "replaces every limit on what one address may do in a minute, such as 180 new matches",
    ).argParser(wholeNumberArgument(1)),
    new Option("--trust-proxy", "take a caller's address from the last X-Forwarded-For"),
    new Option("--access-code <code>", "make the server private: online play then needs this code").argParser(
      matching(/\S/, "a code that is not empty"),
    ),
    new Option(
      "--push-contact <address>",
      "turn Web Push on, and give the browsers' push services this contact",
    ).argParser(
      matching(/^(mailto:[^\s@]+@|https:\/\/)[\w-]+(\.[\w-]+)+(\/\S*)?$/, "an address such as mailto:host@example.org"),
    ),
    new Option("--keep-days <days>", "delete matches left alone for this long (default: never)").argParser(
      wholeNumberArgument(1),
    ),
    new Option("--patience <seconds>", "how long a player may be away before a claim")
      .argParser(wholeNumberArgument(0))
      .default(120),
    new Option("--log-level <level>", "the least that is logged")
      .choices(["debug", "info", "warn", "error", "silent"])
      .default("info"),
  ];
  const command = root.command("serve").description("serve the games and print their address (the default)");
  addOptionsWithVariables(command, options);
  command.addHelpText("after", "\nExample:\n  quadrille serve --host 0.0.0.0 --port 8080").action((flags: Flags) =>
    // Commander takes any value of a switch's variable for a yes.
    serve({
      ...flags,
      trustProxy:
        flags.trustProxy &&
        !(
          command.getOptionValueSource("trustProxy") === "env" &&
          /^(0|false|no|)$/i.test(process.env.QUADRILLE_TRUST_PROXY ?? "")
        ),
    }),
  );
}
