import { once } from "node:events";
import { createServer } from "node:net";

/** Returns a free TCP port on the loopback interface, for a test server to listen on. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
