// A TCP proxy that simulates a slow network between a test's client and its server.

import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Starts a proxy on loopback that delays every packet by half a round trip, plus or minus the jitter, and keeps their order. */
export async function startSlowLink(url, { roundTripMs = 250, jitterMs = 25 } = {}) {
  const sockets = new Set();
  const relay = (from, to) => {
    let queue = Promise.resolve();
    const later = (act) => {
      const delay = roundTripMs / 2 + (Math.random() * 2 - 1) * jitterMs;
      const due = new Promise((resolve) => setTimeout(resolve, delay));
      queue = queue.then(() => due).then(act);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => to.destroy());
  };
  const proxy = createServer((clientSocket) => {
    const serverSocket = connect(Number(new URL(url).port), "127.0.0.1");
    relay(clientSocket, serverSocket);
    relay(serverSocket, clientSocket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${proxy.address().port}/`,
    stop() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
