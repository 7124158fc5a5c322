import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A port of loopback that passes each connection on to one of `sites()` in turn, like a load balancer. It keeps the
 * bytes of each connection, both ways.
 */
export async function startRelay(sites) {
  const connections = [];
  let silence: { text: string; resolve(value?: unknown): void } | undefined;
  const relay = createServer((near) => {
    const urls = sites();
    const far = connect(new URL(urls[connections.length % urls.length]).port, "127.0.0.1");
    const connection = { near, asked: "", told: "" };
    connections.push(connection);
    let silent = false;
    near.setNoDelay().on("data", (bytes) => {
      connection.asked += bytes.toString("latin1");
      if (silence && bytes.includes(silence.text)) {
        silent = true;
        near.unpipe(far).resume();
        far.unpipe(near);
        silence.resolve();
        silence = undefined;
      }
    });
    far.setNoDelay().on("data", (bytes) => (connection.told += bytes.toString("latin1")));
    near.on("error", () => silent || far.destroy()).pipe(far);
    far.on("error", () => silent || near.destroy()).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${relay.address().port}/`,
    connections,
    /** The next connection to send this text passes nothing more either way, not even its end. Settles when one does. */
    silenceAt: (text) => new Promise((resolve) => (silence = { text, resolve })),
    close() {
      relay.close();
      for (const { near } of connections) near.destroy();
    },
  };
}
