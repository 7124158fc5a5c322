// Finds the address at which other devices on the local network can reach this server.

import { networkInterfaces } from "node:os";

/** Home networks first, before those of containers and tunnels. */
const LIKELIEST = [/^192\.168\./, /^10\./, /./];

/** The site's address on the local network, when it listens on every network. */
export function networkAddress(host: string, port: number): string | undefined {
  if (host !== "0.0.0.0" && host !== "::") return undefined;
  const addresses = Object.values(networkInterfaces()).flatMap((list = []) =>
    list.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
  );
  const [address] = LIKELIEST.flatMap((pattern) => addresses.filter((candidate) => pattern.test(candidate)));
  return address && `http://${address}:${port}/`;
}
