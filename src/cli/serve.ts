import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import { siteListener } from "../server/site.ts";
import { wholeNumberArgument } from "./arguments.ts";
import { causeOf } from "./failure.ts";
import { printLines } from "./terminal.ts";

const SITE = join(dirname(fileURLToPath(import.meta.url)), "../site");
const MAX_PORT = 65_535;
/** How long the answers under way may take once the server is told to stop. */
const GRACE_MS = 2000;

/** Node would take an empty host to mean every network. */
function hostArgument(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Expected an address, such as 127.0.0.1.");
  return text;
}

async function serve({ port, host }: { port: number; host: string }): Promise<void> {
  if (!existsSync(join(SITE, "index.html"))) throw new Error("The site is not built. Run: npm run build");
  const server = createServer(siteListener(SITE));
  const name = isIPv6(host) ? `[${host}]` : host;
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(`Cannot listen on ${name}:${port}: ${causeOf(error)}. Choose another --port or --host.`);
  }
  const stop = (): void => {
    server.close();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
  };
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const address = server.address();
  printLines([`Quadrille is ready at http://${name}:${typeof address === "object" ? address?.port : port}/`]);
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("serve the games and print their address (the default)")
    .addOption(
      new Option("--port <number>", "the port to listen on; 0 takes a free one")
        .env("QUADRILLE_PORT")
        .argParser(wholeNumberArgument(0, MAX_PORT))
        .default(4444),
    )
    .addOption(
      new Option("--host <address>", "the address to listen on; 0.0.0.0 lets other devices in")
        .env("QUADRILLE_HOST")
        .argParser(hostArgument)
        .default("127.0.0.1"),
    )
    .addHelpText("after", "\nExample:\n  quadrille serve --port 8080")
    .action(serve);
}
