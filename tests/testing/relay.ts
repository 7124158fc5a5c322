// A TCP relay for the server's tests, which acts as a load balancer, records the traffic and can stall a connection.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A port of loopback that passes each connection on to one of `sites()` in turn, like a load balancer. It keeps the
 * bytes of each connection, both ways.
 */
export async function startRelay(sites) {
  const connections = [];
  let silence: { text: string; resolve(value?: unknown): void } | undefined;
  const relay = createServer((clientSocket) => {
    const urls = sites();
    const serverSocket = connect(new URL(urls[connections.length % urls.length]).port, "127.0.0.1");
    const connection = { clientSocket, sent: "", received: "" };
    connections.push(connection);
    let silent = false;
    clientSocket.setNoDelay().on("data", (bytes) => {
      connection.sent += bytes.toString("latin1");
      if (silence && bytes.includes(silence.text)) {
        silent = true;
        clientSocket.unpipe(serverSocket).resume();
        serverSocket.unpipe(clientSocket);
        silence.resolve();
        silence = undefined;
      }
    });
    serverSocket.setNoDelay().on("data", (bytes) => (connection.received += bytes.toString("latin1")));
    clientSocket.on("error", () => silent || serverSocket.destroy()).pipe(serverSocket);
    serverSocket.on("error", () => silent || clientSocket.destroy()).pipe(clientSocket);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    connections,
    /** The next connection to send this text passes nothing more either way, not even its end. Settles when one does. */
    silenceAt: (text) => new Promise((resolve) => (silence = { text, resolve })),
    close() {
      relay.close();
      for (const { clientSocket } of connections) clientSocket.destroy();
    },
  };
}
